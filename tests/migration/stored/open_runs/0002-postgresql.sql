SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.runward_trigrams(VARIADIC texts text[]) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE COST 10000 PARALLEL SAFE
    AS $$
    DECLARE
        letters text[] := string_to_array(
            (SELECT string_agg(lower(left(one, 10000)), ' ') FROM unnest(texts) one) || '  ', NULL);
    BEGIN
        RETURN array_to_tsvector(ARRAY(
            SELECT CASE WHEN b = ' ' THEN a WHEN c = ' ' THEN a || b ELSE a || b || c END
            FROM (SELECT unnest(letters) a, unnest(letters[2:]) b, unnest(letters[3:]) c) shifted
            WHERE a <> ' '));
    END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.runward_runs (
    id character varying NOT NULL,
    task character varying NOT NULL,
    agent character varying NOT NULL,
    agent_version character varying,
    tenant character varying NOT NULL,
    batch character varying NOT NULL,
    user_id character varying,
    key character varying,
    conversation character varying,
    labels character varying NOT NULL,
    shown_input character varying NOT NULL,
    input_is_text boolean NOT NULL,
    retry_of character varying,
    retried_by character varying,
    origin_id character varying NOT NULL,
    rehearsal boolean NOT NULL,
    trace_parent character varying,
    webhook character varying,
    announce boolean NOT NULL,
    route character varying,
    findings character varying,
    status character varying NOT NULL,
    reason character varying,
    detail character varying,
    output character varying,
    output_is_text boolean NOT NULL,
    lane character varying NOT NULL,
    not_before double precision NOT NULL,
    attempt integer NOT NULL,
    worker character varying,
    lease_until double precision,
    lost_leases integer NOT NULL,
    crashes integer NOT NULL,
    held_tokens bigint NOT NULL,
    held_usd bigint NOT NULL,
    rounds integer NOT NULL,
    tool_calls integer NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    usd bigint,
    active_seconds double precision NOT NULL,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    parent character varying,
    root character varying,
    ancestors character varying,
    fork_of character varying,
    handover character varying,
    declined_by character varying DEFAULT ''::character varying NOT NULL,
    declined_at double precision DEFAULT '0'::double precision NOT NULL,
    CONSTRAINT runward_runs_finish CHECK ((((status)::text = ANY ((ARRAY['queued'::character varying, 'running'::character varying, 'waiting'::character varying])::text[])) = (finished_at IS NULL))),
    CONSTRAINT runward_runs_lease CHECK ((((status)::text = 'running'::text) = (lease_until IS NOT NULL))),
    CONSTRAINT runward_runs_status CHECK (((status)::text = ANY ((ARRAY['queued'::character varying, 'running'::character varying, 'waiting'::character varying, 'succeeded'::character varying, 'stopped'::character varying, 'failed'::character varying, 'cancelled'::character varying])::text[])))
);
CREATE TABLE public.runward_steps (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    round integer NOT NULL,
    call integer NOT NULL,
    substep integer NOT NULL,
    attempt integer NOT NULL,
    kind character varying NOT NULL,
    name character varying NOT NULL,
    purpose character varying,
    effect character varying,
    status character varying NOT NULL,
    arguments character varying NOT NULL,
    shown_arguments character varying,
    result_sha256 character varying,
    shown_result_sha256 character varying,
    result_is_text boolean NOT NULL,
    detail character varying NOT NULL,
    input_tokens integer NOT NULL,
    cached_tokens integer NOT NULL,
    output_tokens integer NOT NULL,
    reasoning_tokens integer NOT NULL,
    estimated boolean NOT NULL,
    input_price double precision,
    output_price double precision,
    usd bigint,
    started_at timestamp with time zone NOT NULL,
    duration_ms bigint,
    untrusted boolean NOT NULL,
    inherited boolean NOT NULL,
    inline_result character varying
);
CREATE TABLE public.runward_waits (
    id character varying NOT NULL,
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    reason character varying NOT NULL,
    status character varying NOT NULL,
    detail character varying NOT NULL,
    tainted_by character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    decided_by character varying,
    decided_at timestamp with time zone,
    note character varying,
    shown_note character varying,
    subject character varying,
    payload_sha256 character varying,
    held_call character varying,
    changes character varying,
    shown_asked_arguments character varying,
    shown_changed_arguments character varying
);
CREATE VIEW public.approval_facts AS
 SELECT a.id AS approval_id,
    a.run_id,
    a.seq,
    a.reason,
    s.name AS tool,
    COALESCE(a.shown_asked_arguments, s.shown_arguments, s.arguments) AS arguments,
    a.status,
    a.detail,
    a.tainted_by,
    a.created_at,
    a.expires_at,
    a.decided_by,
    a.decided_at,
    a.shown_note AS note,
    (a.created_at < r.created_at) AS inherited,
    a.shown_changed_arguments AS changed_arguments
   FROM ((public.runward_waits a
     JOIN public.runward_steps s ON ((((s.run_id)::text = (a.run_id)::text) AND (s.seq = a.seq))))
     JOIN public.runward_runs r ON (((r.id)::text = (a.run_id)::text)))
  WHERE ((a.reason)::text = ANY ((ARRAY['outcome_unknown'::character varying, 'approval'::character varying, 'question'::character varying])::text[]));
CREATE TABLE public.runward_arguments (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    number integer NOT NULL,
    path character varying NOT NULL,
    value character varying NOT NULL,
    origin character varying NOT NULL,
    value_is_text boolean NOT NULL,
    untrusted boolean NOT NULL,
    source character varying,
    source_run_id character varying,
    calculated_from character varying
);
CREATE VIEW public.argument_facts AS
 SELECT runward_arguments.run_id,
    runward_arguments.seq,
    runward_arguments.path,
    runward_arguments.value,
    runward_arguments.origin,
    runward_arguments.source,
    runward_arguments.untrusted,
    runward_arguments.number,
    runward_arguments.source_run_id,
    runward_arguments.calculated_from
   FROM public.runward_arguments;
CREATE TABLE public.runward_citations (
    run_id character varying NOT NULL,
    number integer NOT NULL,
    claim character varying NOT NULL,
    source character varying NOT NULL,
    tool character varying,
    raw_source character varying,
    url character varying,
    quote character varying,
    verified boolean,
    page integer,
    checked_by character varying DEFAULT 'text'::character varying NOT NULL
);
CREATE VIEW public.citation_facts AS
 SELECT runward_citations.run_id,
    runward_citations.claim,
    runward_citations.source,
    runward_citations.tool,
    runward_citations.raw_source,
    runward_citations.url,
    runward_citations.quote,
    runward_citations.verified,
    runward_citations.number,
    runward_citations.page,
    runward_citations.checked_by
   FROM public.runward_citations;
CREATE TABLE public.runward_decisions (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    policy character varying NOT NULL,
    rule character varying NOT NULL,
    verdict character varying NOT NULL,
    detail character varying NOT NULL
);
CREATE VIEW public.decision_facts AS
 SELECT runward_decisions.run_id,
    NULLIF(runward_decisions.seq, 0) AS seq,
    runward_decisions.policy,
    runward_decisions.verdict,
    runward_decisions.rule,
    runward_decisions.detail
   FROM public.runward_decisions;
CREATE TABLE public.runward_deliveries (
    event_id character varying NOT NULL,
    destination character varying NOT NULL,
    run_id character varying NOT NULL,
    type character varying NOT NULL,
    payload character varying,
    status character varying NOT NULL,
    attempts integer NOT NULL,
    due_at double precision NOT NULL,
    error character varying,
    created_at timestamp with time zone NOT NULL,
    delivered_at timestamp with time zone
);
CREATE VIEW public.delivery_facts AS
 SELECT runward_deliveries.event_id,
    runward_deliveries.run_id,
    runward_deliveries.type,
    NULLIF((runward_deliveries.destination)::text, ''::text) AS webhook,
    runward_deliveries.status,
    runward_deliveries.attempts,
    runward_deliveries.error,
    runward_deliveries.created_at,
    runward_deliveries.delivered_at
   FROM public.runward_deliveries;
CREATE TABLE public.runward_texts (
    sha256 character varying NOT NULL,
    content character varying NOT NULL
);
CREATE VIEW public.route_facts AS
 SELECT s.run_id,
    s.seq,
    s.name AS route,
    s.purpose AS decided_by,
    t.content AS reason
   FROM (public.runward_steps s
     LEFT JOIN public.runward_texts t ON (((t.sha256)::text = (COALESCE(s.shown_result_sha256, s.result_sha256))::text)))
  WHERE ((s.kind)::text = 'route'::text);
CREATE VIEW public.run_facts AS
 SELECT runward_runs.id AS run_id,
    runward_runs.agent,
    runward_runs.agent_version,
    NULLIF((runward_runs.tenant)::text, ''::text) AS tenant,
    runward_runs.user_id,
    runward_runs.key,
    runward_runs.conversation,
    NULLIF((runward_runs.batch)::text, ''::text) AS batch,
    runward_runs.retry_of,
    runward_runs.labels,
    runward_runs.shown_input AS input,
    runward_runs.output,
    runward_runs.status,
    runward_runs.reason,
    runward_runs.rounds,
    runward_runs.tool_calls,
    runward_runs.input_tokens,
    runward_runs.output_tokens,
    ((runward_runs.usd)::double precision / ('1000000000000'::bigint)::double precision) AS usd,
    runward_runs.created_at,
    runward_runs.started_at,
    runward_runs.finished_at,
    runward_runs.detail,
    runward_runs.active_seconds,
    runward_runs.route,
    runward_runs.findings,
    runward_runs.rehearsal,
    runward_runs.parent,
    runward_runs.fork_of
   FROM public.runward_runs;
CREATE TABLE public.runward_agent_versions (
    version character varying NOT NULL,
    definition character varying NOT NULL
);
CREATE TABLE public.runward_api_keys (
    name character varying NOT NULL,
    sha256 character varying NOT NULL,
    tenant character varying,
    roles character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.runward_batch_calls (
    run_id character varying NOT NULL,
    id character varying NOT NULL,
    tenant character varying NOT NULL,
    batch character varying NOT NULL,
    model character varying NOT NULL,
    scopes character varying NOT NULL,
    seq integer NOT NULL,
    size integer NOT NULL,
    max_output_tokens integer NOT NULL,
    tokens bigint NOT NULL,
    usd bigint NOT NULL,
    created_at double precision NOT NULL,
    abandoned boolean NOT NULL,
    provider_batch character varying,
    status integer,
    request character varying NOT NULL,
    response character varying
);
CREATE TABLE public.runward_batches (
    tenant character varying NOT NULL,
    name character varying NOT NULL,
    max_tokens bigint,
    max_usd bigint,
    recipe character varying,
    raised_at timestamp with time zone,
    provider_batch boolean
);
CREATE TABLE public.runward_declined_messages (
    id character varying NOT NULL,
    queue character varying NOT NULL,
    sent character varying NOT NULL,
    declined_by character varying NOT NULL,
    not_before double precision NOT NULL,
    declined_at double precision NOT NULL,
    trace_parent character varying
);
CREATE TABLE public.runward_files (
    sha256 character varying NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.runward_kept_signals (
    id character varying NOT NULL,
    tenant character varying NOT NULL,
    subject character varying NOT NULL,
    payload character varying NOT NULL,
    sent_by character varying NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.runward_late_outcomes (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    outcome character varying NOT NULL
);
CREATE TABLE public.runward_ledgers (
    scope character varying NOT NULL,
    tokens bigint NOT NULL,
    usd bigint NOT NULL,
    refused_tokens bigint DEFAULT '0'::bigint NOT NULL,
    refused_usd bigint DEFAULT '0'::bigint NOT NULL,
    batches_wait_until double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.runward_model_health (
    model character varying NOT NULL,
    outage character varying,
    failed_probes integer NOT NULL,
    probe_at double precision NOT NULL,
    worked_at double precision NOT NULL
);
CREATE TABLE public.runward_provider_batches (
    id character varying NOT NULL,
    tenant character varying NOT NULL,
    batch character varying NOT NULL,
    model character varying NOT NULL,
    phase character varying NOT NULL,
    size integer NOT NULL,
    attempt integer NOT NULL,
    refusals integer NOT NULL,
    created_at double precision NOT NULL,
    due_at double precision NOT NULL,
    sent_at double precision,
    failing_since double precision,
    remote_id character varying,
    is_held_back boolean NOT NULL
);
CREATE TABLE public.runward_reservations (
    id character varying NOT NULL,
    scope character varying NOT NULL,
    run_id character varying NOT NULL,
    run_attempt integer NOT NULL,
    tokens bigint NOT NULL,
    usd bigint NOT NULL,
    settled boolean NOT NULL,
    expires_at double precision,
    slice_tokens bigint,
    slice_usd bigint
);
CREATE TABLE public.runward_run_files (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    number integer NOT NULL,
    sha256 character varying NOT NULL,
    name character varying,
    media_type character varying,
    size integer
);
CREATE TABLE public.runward_schedules (
    name character varying NOT NULL,
    seen_until timestamp with time zone NOT NULL
);
CREATE TABLE public.runward_scores (
    run_id character varying NOT NULL,
    name character varying NOT NULL,
    scored_by character varying NOT NULL,
    value double precision NOT NULL,
    note character varying,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.runward_sources (
    run_id character varying NOT NULL,
    source character varying NOT NULL,
    seq integer NOT NULL,
    parents character varying,
    title character varying,
    url character varying,
    final_url character varying,
    untrusted boolean NOT NULL,
    content_sha256 character varying NOT NULL,
    tool character varying,
    fetched_at timestamp with time zone
);
CREATE TABLE public.runward_tick_inputs (
    tick character varying NOT NULL,
    "position" integer NOT NULL,
    key character varying NOT NULL,
    cells character varying NOT NULL
);
CREATE TABLE public.runward_ticks (
    name character varying NOT NULL,
    schedule character varying NOT NULL,
    due_at timestamp with time zone NOT NULL,
    state character varying NOT NULL,
    tenant character varying NOT NULL,
    is_batch boolean NOT NULL,
    "out" character varying,
    headings character varying,
    row_count integer NOT NULL
);
CREATE TABLE public.runward_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.runward_workers (
    id character varying NOT NULL,
    secrets character varying NOT NULL,
    alive_until double precision NOT NULL
);
CREATE VIEW public.score_facts AS
 SELECT runward_scores.run_id,
    runward_scores.name,
    runward_scores.value,
    runward_scores.note,
    runward_scores.scored_by,
    runward_scores.created_at
   FROM public.runward_scores;
CREATE VIEW public.source_facts AS
 SELECT o.run_id,
    o.source,
    NULLIF(o.seq, 0) AS seq,
    COALESCE(o.tool, s.name) AS tool,
    o.parents,
    o.url,
    o.final_url,
    t.content,
    o.content_sha256,
    COALESCE(o.fetched_at, s.started_at) AS fetched_at,
    o.title,
    o.untrusted
   FROM ((public.runward_sources o
     LEFT JOIN public.runward_steps s ON ((((s.run_id)::text = (o.run_id)::text) AND (s.seq = o.seq))))
     LEFT JOIN public.runward_texts t ON (((t.sha256)::text = (o.content_sha256)::text)));
CREATE VIEW public.step_facts AS
 SELECT s.run_id,
    s.seq,
    s.round,
    s.kind,
    s.name,
    s.purpose,
    s.attempt,
    s.status,
    COALESCE(s.shown_arguments, s.arguments) AS arguments,
    COALESCE(s.inline_result, t.content) AS result,
    s.input_tokens,
    s.cached_tokens,
    s.output_tokens,
    s.reasoning_tokens,
    s.input_price,
    s.output_price,
    ((s.usd)::double precision / ('1000000000000'::bigint)::double precision) AS usd,
    s.estimated,
    s.started_at,
    s.duration_ms,
    s.effect,
    s.inherited,
    l.outcome AS late_outcome
   FROM ((public.runward_steps s
     LEFT JOIN public.runward_texts t ON (((t.sha256)::text = (COALESCE(s.shown_result_sha256, s.result_sha256))::text)))
     LEFT JOIN public.runward_late_outcomes l ON ((((l.run_id)::text = (s.run_id)::text) AND (l.seq = s.seq))))
  WHERE ((s.kind)::text = ANY ((ARRAY['model'::character varying, 'tool'::character varying])::text[]));
CREATE VIEW public.wait_facts AS
 SELECT runward_waits.run_id,
    NULLIF(runward_waits.seq, 0) AS seq,
    runward_waits.reason,
    runward_waits.status,
    runward_waits.detail,
    runward_waits.created_at,
    runward_waits.expires_at,
    runward_waits.decided_by AS resolved_by,
    runward_waits.decided_at AS resolved_at
   FROM public.runward_waits;
INSERT INTO public.runward_agent_versions VALUES ('493402c2129363af', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('fbbfac77a38326dc', '{"description":"","model":"router","summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{"clerk":{"when":"Orders.","keywords":[],"patterns":[]},"strict":{"when":"Prices.","keywords":[],"patterns":[]}},"default_route":null,"delegates":{},"specialists":{"clerk":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]},"strict":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('18f901cad46c7ae7', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":{"model":"auditor","revisions":1,"instructions":""},"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('8170a039feb3fac1', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('b343a8eeeb377f1f', '{"description":"Its checks will change.","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('967ea5e4588d0558', '{"description":"","model":"busy","summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_arguments VALUES ('66413238bd0be2152f8b6ade2', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323983bd95c0458c92fe5', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239aa827580f4a71dd02', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239aa827580f4a71dd02', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239c7e1b50216a2b66bc', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239c7e1b50216a2b66bc', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239e8a8230db20d52326', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66413239fcac2491716f6a5a8', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323a6ae2d6855f297beb0', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323a94d0c1f367ac01c95', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323b23921b5b767f1ebb8', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323b42ca2a6cc95d8b4fc', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323b6bcec313fdbb94672', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323bb298fa5cf51bb22eb', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641323be33e7ad7b2b27e72c', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 1000000, NULL, 'e7621c4fb156dd38e38a', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('6641323abfef2c35f82b8f866', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641323af251c66e8ec1a8184', 1, 'It ships on Monday', 'S2', 'find_order', 'S2', NULL, '{"order_id":"B2","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641323c4525f6677c27af2d8', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('66413238bd0be2152f8b6ade2', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323983bd95c0458c92fe5', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239aa827580f4a71dd02', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239aa827580f4a71dd02', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239c7e1b50216a2b66bc', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239c7e1b50216a2b66bc', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239e8a8230db20d52326', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66413239fcac2491716f6a5a8', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323a6ae2d6855f297beb0', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323a94d0c1f367ac01c95', 1, 'auditor', 'audit_findings', 'deny', 'Make the refund first.');
INSERT INTO public.runward_decisions VALUES ('6641323a94d0c1f367ac01c95', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323b23921b5b767f1ebb8', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323b42ca2a6cc95d8b4fc', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323b6bcec313fdbb94672', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323b8f6e171854262bea2', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('6641323bb298fa5cf51bb22eb', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('6641323bb298fa5cf51bb22eb', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641323be33e7ad7b2b27e72c', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('6641323be33e7ad7b2b27e72c', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_ledgers VALUES ('["model","router"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","auditor"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 1798883227.7645066);
INSERT INTO public.runward_ledgers VALUES ('["admission",""]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"]', 734, 748000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","busy"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 368, 375000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('66413239461d2e9a69d131c89', '["model","default"]', '66413238bd0be2152f8b6ade2', 1, 365, 372000000, true, 1798883285.384397, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323964293f165de07465b', '["model","default"]', '66413238bd0be2152f8b6ade2', 1, 440, 445000000, true, 1798883285.4938796, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('664132399dbe9dd61327f573c', '["model","default"]', '6641323983bd95c0458c92fe5', 1, 364, 369000000, true, 1798883285.718264, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66413239b983943e124455ec1', '["model","default"]', '66413239aa827580f4a71dd02', 1, 372, 382000000, true, 1798883285.8245018, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66413239d4ba434c25ba3b933', '["model","default"]', '66413239c7e1b50216a2b66bc', 1, 372, 382000000, true, 1798883285.9411943, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66413239f0d77fe954b1b70b5', '["model","default"]', '66413239e8a8230db20d52326', 1, 367, 374000000, true, 1798883286.053594, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a0b0656aa52de47a32', '["model","default"]', '66413239fcac2491716f6a5a8', 1, 369, 376000000, true, 1798883286.1672077, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a255aaf9910b9d95ae', '["model","default"]', '6641323a18e3dc7e7851222c1', 1, 361, 363000000, true, 1798883286.2702703, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a58b5e7caa8b9d0926', '["model","default"]', '6641323a3d833525e177cdc16', 1, 364, 366000000, true, 1798883286.476296, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a736750f06cfdeea3c', '["model","router"]', '6641323a6ae2d6855f297beb0', 1, 94, 96000000, true, 1798883286.5895295, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a79aff83dd01342f7e', '["model","default"]', '6641323a6ae2d6855f297beb0', 1, 366, 373000000, true, 1798883286.6194634, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323a829393687ccab8b2f', '["model","default"]', '6641323a6ae2d6855f297beb0', 1, 440, 445000000, true, 1798883286.6518514, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323aa67d70b2de1a27710', '["model","default"]', '6641323a94d0c1f367ac01c95', 1, 361, 363000000, true, 1798883286.7959838, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323aaafd7478defe9de8c', '["model","auditor"]', '6641323a94d0c1f367ac01c95', 1, 192, 208000000, true, 1798883286.8175101, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ab04203c8e1f9529d4', '["model","default"]', '6641323a94d0c1f367ac01c95', 1, 416, 421000000, true, 1798883286.8367953, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323add28d60c706b5bdb4', '["model","default"]', '6641323abfef2c35f82b8f866', 1, 366, 373000000, true, 1798883287.0198424, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ae4f9fa27087f45b03', '["model","default"]', '6641323abfef2c35f82b8f866', 1, 441, 447000000, true, 1798883287.057917, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b13ca1a50aa0175c0e', '["model","default"]', '6641323af251c66e8ec1a8184', 1, 427, 434000000, true, 1798883287.2500863, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b1b9fb88257f643a6b', '["model","default"]', '6641323af251c66e8ec1a8184', 1, 502, 508000000, true, 1798883287.2747138, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b3020ad5e0c1020c28', '["model","default"]', '6641323b23921b5b767f1ebb8', 1, 485, 490000000, true, 1798883287.3662293, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b60dfb29c3e4fead45', '["model","default"]', '6641323b42ca2a6cc95d8b4fc', 1, 120, 140000000, true, 1798883287.5601447, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b7c9f60ca5a5ccee23', '["model","default"]', '6641323b6bcec313fdbb94672', 1, 369, 376000000, true, 1798883287.671269, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b8531b3cfd7402321d', '["model","default"]', '6641323b6bcec313fdbb94672', 1, 120, 140000000, true, 1798883287.7075167, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323b9c8aff50b75bc5be2', '["model","default"]', '6641323b8f6e171854262bea2', 1, 361, 363000000, true, 1798883287.8071477, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ba666ea451e07fe52e', '["model","default"]', '6641323b8f6e171854262bea2', 1, 459, 461000000, true, 1798883287.8499584, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323bce10fdd50741727e0', '["model","default"]', '6641323bb298fa5cf51bb22eb', 1, 366, 373000000, true, 1798883288.0075958, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323bd350308deca96243e', '["model","default"]', '6641323bb298fa5cf51bb22eb', 1, 442, 449000000, true, 1798883288.0340497, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323bd8620d5d0efa58aeb', '["model","default"]', '6641323bb298fa5cf51bb22eb', 1, 511, 516000000, true, 1798883288.0461018, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323be9bf1946fad063c74', '["model","default"]', '6641323be33e7ad7b2b27e72c', 1, 370, 377000000, true, 1798883288.1230066, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323bee75935262e97bdc3', '["model","default"]', '6641323be33e7ad7b2b27e72c', 1, 446, 453000000, true, 1798883288.1390438, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323bf2f36cded417f32d6', '["model","default"]', '6641323be33e7ad7b2b27e72c', 1, 514, 519000000, true, 1798883288.3717394, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323c68438caf25a53c1b2', '["model","default"]', '6641323c452605bada057a9be', 1, 367, 374000000, true, 1798883288.8583798, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ccc4220bfd8a782e1f', '["model","default"]', '6641323cb4f240729c89eca4b', 1, 363, 365000000, true, 1798883289.050613, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323c6834a885671edac91', '["model","default"]', '6641323c4525f6677c27af2d8', 1, 367, 374000000, true, 1798883288.8583577, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ca344aaee968e3503c', '["batch","","rows"]', '6641323c452605bada057a9be', 1, 4667, 8763000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ca344aaee968e3503c', '["model","default"]', '6641323c452605bada057a9be', 1, 4667, 8763000000, false, 1798883288.8794951, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ca71bf036891fb3c93', '["batch","","rows"]', '6641323c4525f6677c27af2d8', 1, 442, 448000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ca71bf036891fb3c93', '["model","default"]', '6641323c4525f6677c27af2d8', 1, 442, 448000000, true, 1798883288.899325, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ccc5fd4f44ef8d635b', '["model","default"]', '6641323cb26524324059333cf', 1, 368, 375000000, true, 1798883289.050597, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323ccc50f3f5c95c88725', '["model","default"]', '6641323cb5e965730762ffa6a', 1, 365, 368000000, true, 1798883289.0506258, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323cd8fcb8cd1483c73e3', '["tenant","acme","2027-01-02"]', '6641323cb26524324059333cf', 1, 4668, 8764000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323cd8fcb8cd1483c73e3', '["model","default"]', '6641323cb26524324059333cf', 1, 4668, 8764000000, false, 1798883289.1027844, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323cd0206ffa7efc4c2f7', '["model","busy"]', '6641323cb711d3ac1e0c395fb', 1, 366, 373000000, true, 1798883289.0657768, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641323cdee492ddc2d2f1fb5', '["model","busy"]', '6641323cb711d3ac1e0c395fb', 1, 0, 0, true, 1798883289.1265936, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66413239e8a8230db20d52326', '{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken', NULL, '{}', 'Case overtaken.', true, NULL, NULL, '66413239e8a8230db20d52326', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 360, 7, 374000000, 0.005515992000027836, '2027-01-02 09:47:05.012889+00', '2027-01-02 09:47:05.044342+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66413238bd0be2152f8b6ade2', '{"agent":"clerk","input":"Case held.","key":"held"}', 'clerk', '493402c2129363af', '', '', NULL, 'held', NULL, '{}', 'Case held.', true, NULL, NULL, '66413238bd0be2152f8b6ade2', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 793, 12, 817000000, 0.09121910299995761, '2027-01-02 09:47:03.7857+00', '2027-01-02 09:47:04.32461+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323a6ae2d6855f297beb0', '{"agent":"desk","input":"Case routed.","key":"routed"}', 'desk', 'fbbfac77a38326dc', '', '', NULL, 'routed', NULL, '{}', 'Case routed.', true, NULL, NULL, '6641323a6ae2d6855f297beb0', false, NULL, NULL, false, 'clerk', NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 886, 14, 914000000, 0.04077218899988111, '2027-01-02 09:47:05.546305+00', '2027-01-02 09:47:05.575195+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66413239fcac2491716f6a5a8', '{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken-to-reject', NULL, '{}', 'Case overtaken-to-reject.', true, NULL, NULL, '66413239fcac2491716f6a5a8', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 7, 376000000, 0.009169899999960762, '2027-01-02 09:47:05.09487+00', '2027-01-02 09:47:05.151759+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323a3d833525e177cdc16', '{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown-to-run-again', NULL, '{}', 'Case unknown-to-run-again.', true, NULL, NULL, '6641323a3d833525e177cdc16', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 2, 366000000, 0.03694604000020263, '2027-01-02 09:47:05.360461+00', '2027-01-02 09:47:05.468839+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323a18e3dc7e7851222c1', '{"agent":"clerk","input":"Case unknown.","key":"unknown"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown', NULL, '{}', 'Case unknown.', true, NULL, NULL, '6641323a18e3dc7e7851222c1', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 2, 363000000, 0.04260687900000448, '2027-01-02 09:47:05.210452+00', '2027-01-02 09:47:05.259776+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323b23921b5b767f1ebb8', '{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-3', 'chat', '{}', 'Case turn-3.', true, NULL, NULL, '6641323b23921b5b767f1ebb8', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 480, 5, 490000000, 0.020615250999981072, '2027-01-02 09:47:06.302773+00', '2027-01-02 09:47:06.336358+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323abfef2c35f82b8f866', '{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-1', 'chat', '{}', 'Case turn-1.', true, NULL, NULL, '6641323abfef2c35f82b8f866', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 794, 13, 820000000, 0.0492810950004241, '2027-01-02 09:47:05.894662+00', '2027-01-02 09:47:05.993692+00', '2027-01-02 09:47:06.078921+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323a94d0c1f367ac01c95', '{"agent":"audited","input":"Case audited.","key":"audited"}', 'audited', '18f901cad46c7ae7', '', '', NULL, 'audited', NULL, '{}', 'Case audited.', true, NULL, NULL, '6641323a94d0c1f367ac01c95', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 946, 23, 992000000, 0.027816915999892444, '2027-01-02 09:47:05.718051+00', '2027-01-02 09:47:05.777638+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323af251c66e8ec1a8184', '{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-2', 'chat', '{}', 'Case turn-2.', true, NULL, NULL, '6641323af251c66e8ec1a8184', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S2].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 916, 13, 942000000, 0.04843940999990082, '2027-01-02 09:47:06.101042+00', '2027-01-02 09:47:06.215636+00', '2027-01-02 09:47:06.290053+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323b42ca2a6cc95d8b4fc', '{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}', 'clerk', '493402c2129363af', '', '', NULL, 'done-with-a-write', NULL, '{}', 'Case done-with-a-write.', true, NULL, NULL, '6641323b42ca2a6cc95d8b4fc', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 100, 20, 140000000, 0.004208584000025439, '2027-01-02 09:47:06.430646+00', '2027-01-02 09:47:06.550383+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323b6bcec313fdbb94672', '{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused-with-a-write', NULL, '{}', 'Case refused-with-a-write.', true, NULL, NULL, '6641323b6bcec313fdbb94672', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 462, 27, 516000000, 0.03864513400026226, '2027-01-02 09:47:06.598653+00', '2027-01-02 09:47:06.660543+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323b8f6e171854262bea2', '{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}', 'clerk', '493402c2129363af', '', '', NULL, 'stopped', NULL, '{}', 'Case stopped.', true, NULL, NULL, '6641323b8f6e171854262bea2', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 816, 4, 824000000, 0.034541491000027236, '2027-01-02 09:47:06.744563+00', '2027-01-02 09:47:06.791809+00', '2027-01-02 09:47:06.87038+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323be33e7ad7b2b27e72c', '{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}', 'changing', 'b343a8eeeb377f1f', '', '', NULL, 'refused-by-old-checks', NULL, '{}', 'Case refused-by-old-checks.', true, NULL, NULL, '6641323be33e7ad7b2b27e72c', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1311, 19, 1349000000, 0.025971476000222538, '2027-01-02 09:47:07.087868+00', '2027-01-02 09:47:07.109611+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323bb298fa5cf51bb22eb', '{"agent":"strict","input":"Case refused.","key":"refused"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused', NULL, '{}', 'Case refused.', true, NULL, NULL, '6641323bb298fa5cf51bb22eb', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1300, 19, 1338000000, 0.03327185799980725, '2027-01-02 09:47:06.888624+00', '2027-01-02 09:47:06.999573+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66413239aa827580f4a71dd02', '{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-approved', NULL, '{}', 'Case one-of-two-approved.', true, NULL, NULL, '66413239aa827580f4a71dd02', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.015102174000048763, '2027-01-02 09:47:04.758333+00', '2027-01-02 09:47:04.818169+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66413239c7e1b50216a2b66bc', '{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-rejected', NULL, '{}', 'Case one-of-two-rejected.', true, NULL, NULL, '66413239c7e1b50216a2b66bc', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.011752819999856001, '2027-01-02 09:47:04.878639+00', '2027-01-02 09:47:04.929656+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323c4525f6677c27af2d8', '{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-ended', NULL, '{}', 'Case row-ended.', true, NULL, NULL, '6641323c4525f6677c27af2d8', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["","rows"]', 0, 1, NULL, NULL, 0, 0, 929, 942000000, 2, 1, 796, 13, 822000000, 0.035692797999899994, '2027-01-02 09:47:07.489038+00', '2027-01-02 09:47:07.626718+00', '2027-01-02 09:47:07.920191+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323983bd95c0458c92fe5', '{"agent":"clerk","input":"Case approved.","key":"approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'approved', NULL, '{}', 'Case approved.', true, NULL, NULL, '6641323983bd95c0458c92fe5', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 5, 369000000, 0.007711395999876913, '2027-01-02 09:47:04.599536+00', '2027-01-02 09:47:04.704428+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323c452605bada057a9be', '{"agent":"clerk","input":"Case row-started.","key":"row-started"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-started', NULL, '{}', 'Case row-started.', true, NULL, NULL, '6641323c452605bada057a9be', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["","rows"]', 0, 1, 'vm:7247:803f77', 1798883233.8924115, 0, 0, 929, 942000000, 1, 1, 931, 4103, 9137000000, 0.018506479000052423, '2027-01-02 09:47:07.489051+00', '2027-01-02 09:47:07.626747+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323cb711d3ac1e0c395fb', '{"agent":"patient","input":"Case throttled.","key":"throttled"}', 'patient', '967ea5e4588d0558', '', '', NULL, 'throttled', NULL, '{}', 'Case throttled.', true, NULL, NULL, '6641323cb711d3ac1e0c395fb', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 1798883248.153829, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 7, 373000000, 0.0547443979999116, '2027-01-02 09:47:07.955499+00', '2027-01-02 09:47:08.0391+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323d04e61e19d09299492', '{"agent":"clerk","input":"Case queued.","key":"queued"}', 'clerk', '493402c2129363af', '', '', NULL, 'queued', NULL, '{}', 'Case queued.', true, NULL, NULL, '6641323d04e61e19d09299492', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:47:08.274298+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323d13a04c994f449a320', '{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-queued', NULL, '{}', 'Case row-queued.', true, NULL, NULL, '6641323d13a04c994f449a320', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:47:08.33466+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323cb4f240729c89eca4b', '{"agent":"clerk","input":"Case write-started.","key":"write-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'write-started', NULL, '{}', 'Case write-started.', true, NULL, NULL, '6641323cb4f240729c89eca4b', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:7247:803f77', 1798883234.0813255, 0, 0, 0, 0, 1, 1, 361, 2, 365000000, 0.02440850099992531, '2027-01-02 09:47:07.946806+00', '2027-01-02 09:47:08.039062+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323cb5e965730762ffa6a', '{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'idempotent-started', NULL, '{}', 'Case idempotent-started.', true, NULL, NULL, '6641323cb5e965730762ffa6a', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:7247:803f77', 1798883234.0813272, 0, 0, 0, 0, 1, 1, 362, 3, 368000000, 0.024283595999804675, '2027-01-02 09:47:07.950756+00', '2027-01-02 09:47:08.039091+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641323cb26524324059333cf', '{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}', 'clerk', '493402c2129363af', 'acme', '', NULL, 'model-started', NULL, '{}', 'Case model-started.', true, NULL, NULL, '6641323cb26524324059333cf', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["acme",""]', 0, 1, 'vm:7247:803f77', 1798883234.1157136, 0, 0, 929, 942000000, 1, 1, 933, 4103, 9139000000, 0.0466128169998683, '2027-01-02 09:47:07.936359+00', '2027-01-02 09:47:08.039108+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_sources VALUES ('66413238bd0be2152f8b6ade2', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:04.449181+00');
INSERT INTO public.runward_sources VALUES ('6641323a6ae2d6855f297beb0', 'S1', 4, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:05.630579+00');
INSERT INTO public.runward_sources VALUES ('6641323abfef2c35f82b8f866', 'S1', 3, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:06.034669+00');
INSERT INTO public.runward_sources VALUES ('6641323af251c66e8ec1a8184', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:06.034669+00');
INSERT INTO public.runward_sources VALUES ('6641323af251c66e8ec1a8184', 'S2', 4, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 09:47:06.261855+00');
INSERT INTO public.runward_sources VALUES ('6641323b23921b5b767f1ebb8', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:06.034669+00');
INSERT INTO public.runward_sources VALUES ('6641323b23921b5b767f1ebb8', 'S2', 0, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 09:47:06.261855+00');
INSERT INTO public.runward_sources VALUES ('6641323b6bcec313fdbb94672', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:06.684271+00');
INSERT INTO public.runward_sources VALUES ('6641323b8f6e171854262bea2', 'S1', 2, NULL, NULL, NULL, NULL, false, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', 'notify', '2027-01-02 09:47:06.822586+00');
INSERT INTO public.runward_sources VALUES ('6641323bb298fa5cf51bb22eb', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:07.012056+00');
INSERT INTO public.runward_sources VALUES ('6641323be33e7ad7b2b27e72c', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:07.130509+00');
INSERT INTO public.runward_sources VALUES ('6641323c452605bada057a9be', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:07.8657+00');
INSERT INTO public.runward_sources VALUES ('6641323c4525f6677c27af2d8', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:07.86882+00');
INSERT INTO public.runward_sources VALUES ('6641323cb26524324059333cf', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:08.073869+00');
INSERT INTO public.runward_sources VALUES ('6641323cb711d3ac1e0c395fb', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:47:08.095311+00');
INSERT INTO public.runward_steps VALUES ('66413238bd0be2152f8b6ade2', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 358, 0, 7, 0, false, 1, 2, 372000000, '2027-01-02 09:47:04.393783+00', 54, false, false, '{"text":"","calls":[{"id":"call_e580fb988fb957ce5250","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413238bd0be2152f8b6ade2', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.449181+00', 20, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413238bd0be2152f8b6ade2', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 09:47:04.496395+00', 8, false, false, '{"text":"","calls":[{"id":"call_e580fb98514b1e12c4b9","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413238bd0be2152f8b6ade2', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.505057+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323983bd95c0458c92fe5', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 5, 0, false, 1, 2, 369000000, '2027-01-02 09:47:04.719281+00', 5, false, false, '{"text":"","calls":[{"id":"call_e580fb9831eb998ff2d0","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323983bd95c0458c92fe5', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.725942+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239aa827580f4a71dd02', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 09:47:04.825496+00', 13, false, false, '{"text":"","calls":[{"id":"call_e580fb98732ca85e5b25","name":"refund","arguments":{"amount":10}},{"id":"call_e580fb98d7f2acde4f01","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413239aa827580f4a71dd02', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.839257+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239aa827580f4a71dd02', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.839888+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239c7e1b50216a2b66bc', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 09:47:04.948611+00', 10, false, false, '{"text":"","calls":[{"id":"call_e580fb98b623e2bf8f60","name":"refund","arguments":{"amount":10}},{"id":"call_e580fb987e6e2717d690","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413239c7e1b50216a2b66bc', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.959177+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239c7e1b50216a2b66bc', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:04.95966+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239e8a8230db20d52326', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:47:05.065634+00', 4, false, false, '{"text":"","calls":[{"id":"call_e580fb98a1fe07f6f651","name":"refund","arguments":{"amount":10}},{"id":"call_e580fb98645995cf5a1f","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413239e8a8230db20d52326', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.069988+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66413239fcac2491716f6a5a8', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 09:47:05.170549+00', 8, false, false, '{"text":"","calls":[{"id":"call_e580fb98304ff9dcbc31","name":"refund","arguments":{"amount":10}},{"id":"call_e580fb980840f48605ce","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66413239fcac2491716f6a5a8', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.178676+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a18e3dc7e7851222c1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:47:05.271352+00', 18, false, false, '{"text":"","calls":[{"id":"call_e580fb98e9fca0c01fa8","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a18e3dc7e7851222c1', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.28941+00', 17, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a3d833525e177cdc16', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 2, 0, false, 1, 2, 366000000, '2027-01-02 09:47:05.481532+00', 8, false, false, '{"text":"","calls":[{"id":"call_e580fb98c6009c047e3f","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a3d833525e177cdc16', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.489672+00', 17, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 1, 0, 0, 1, 1, 'model', 'router', 'route', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 92, 0, 2, 0, false, 1, 2, 96000000, '2027-01-02 09:47:05.596235+00', 9, false, false, '{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 2, 0, 0, 2, 1, 'route', 'clerk', 'model', NULL, 'ok', 'null', NULL, 'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.606606+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 09:47:05.658426+00', 7, false, false, '{"text":"","calls":[{"id":"call_e580fb98395ea2820837","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a94d0c1f367ac01c95', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:47:05.799129+00', 8, false, false, '{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a94d0c1f367ac01c95', 5, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.85055+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323abfef2c35f82b8f866', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.013877+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323abfef2c35f82b8f866', 2, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:47:06.026888+00', 7, false, false, '{"text":"","calls":[{"id":"call_e580fb9828e608a1857d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323af251c66e8ec1a8184', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, false, '{"fingerprint":"01570e59f1679df7f626e703"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.261855+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b23921b5b767f1ebb8', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '5c551931fa4f1f27bb523b492f8a472ae9a9a8d07ae86ac9e14f8739c6d8af13', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.353622+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b23921b5b767f1ebb8', 2, 0, 2, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '7d3bfc1cffb5e7473fde15a1a9394c10335b77bc322956d7ed45fe11bec1e7be', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.353663+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b23921b5b767f1ebb8', 3, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.353676+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b23921b5b767f1ebb8', 5, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.377663+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b42ca2a6cc95d8b4fc', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.568952+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b8f6e171854262bea2', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:47:06.809619+00', 13, false, false, '{"text":"","calls":[{"id":"call_e580fb989dc008d08e9b","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.058342+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 363, 0, 7, 0, false, 1, 2, 377000000, '2027-01-02 09:47:07.123945+00', 6, false, false, '{"text":"","calls":[{"id":"call_e580fb98400f463ed730","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.130509+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 509, 0, 5, 0, false, 1, 2, 519000000, '2027-01-02 09:47:07.37264+00', 3, false, false, '{"text":"","calls":[{"id":"call_e580fb98a585c20a2396","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323c452605bada057a9be', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:47:07.860663+00', 5, false, false, '{"text":"","calls":[{"id":"call_e580fb98f1f22e626f6c","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323c4525f6677c27af2d8', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:47:07.860588+00', 8, false, false, '{"text":"","calls":[{"id":"call_e580fb985d29f8cd010b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323cb4f240729c89eca4b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 2, 0, false, 1, 2, 365000000, '2027-01-02 09:47:08.053811+00', 13, false, false, '{"text":"","calls":[{"id":"call_e580fb98960795078d7b","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:47:05.62144+00', 9, false, false, '{"text":"","calls":[{"id":"call_e580fb988da836e50d39","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a94d0c1f367ac01c95', 2, 1, 0, 1, 1, 'model', 'auditor', 'audit', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 176, 0, 16, 0, false, 1, 2, 208000000, '2027-01-02 09:47:05.82235+00', 8, false, false, '{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323a94d0c1f367ac01c95', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 411, 0, 5, 0, false, 1, 2, 421000000, '2027-01-02 09:47:05.841616+00', 9, false, false, '{"text":"","calls":[{"id":"call_e580fb98e06ddd70914e","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323abfef2c35f82b8f866', 3, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.034669+00', 11, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323af251c66e8ec1a8184', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 420, 0, 7, 0, false, 1, 2, 434000000, '2027-01-02 09:47:06.251632+00', 10, false, false, '{"text":"","calls":[{"id":"call_e580fb988c3cc67da151","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b42ca2a6cc95d8b4fc', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 09:47:06.56553+00', 3, false, false, '{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b6bcec313fdbb94672', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 09:47:06.713724+00', 8, false, false, '{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b8f6e171854262bea2', 2, 1, 1, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.822586+00', 15, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 7, 0, false, 1, 2, 449000000, '2027-01-02 09:47:07.03494+00', 7, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 506, 0, 5, 0, false, 1, 2, 516000000, '2027-01-02 09:47:07.048501+00', 10, false, false, '{"text":"","calls":[{"id":"call_e580fb98168df187ea43","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.151168+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323c4525f6677c27af2d8', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.86882+00', 21, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323cb711d3ac1e0c395fb', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:08.095311+00', 23, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.630579+00', 12, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a6ae2d6855f297beb0', 6, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.665606+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323a94d0c1f367ac01c95', 3, 1, 0, 2, 1, 'review', 'audit', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:05.807863+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323abfef2c35f82b8f866', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 6, 0, false, 1, 2, 447000000, '2027-01-02 09:47:06.061532+00', 9, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323af251c66e8ec1a8184', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '5c551931fa4f1f27bb523b492f8a472ae9a9a8d07ae86ac9e14f8739c6d8af13', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.237507+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323af251c66e8ec1a8184', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.237573+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323af251c66e8ec1a8184', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 496, 0, 6, 0, false, 1, 2, 508000000, '2027-01-02 09:47:06.277502+00', 9, false, false, '{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b23921b5b767f1ebb8', 4, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 480, 0, 5, 0, false, 1, 2, 490000000, '2027-01-02 09:47:06.374306+00', 3, false, false, '{"text":"","calls":[{"id":"call_e580fb984ebeff8bb78d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b6bcec313fdbb94672', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 09:47:06.673662+00', 9, false, false, '{"text":"","calls":[{"id":"call_e580fb989408bdd93cb7","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323b6bcec313fdbb94672', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.684271+00', 18, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b6bcec313fdbb94672', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:06.722527+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323b8f6e171854262bea2', 3, 2, 0, 0, 1, 'model', 'default', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 457, 0, 2, 0, false, 1, 2, 461000000, '2027-01-02 09:47:06.851556+00', 5, false, false, '{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:47:07.008507+00', 3, false, false, '{"text":"","calls":[{"id":"call_e580fb9849a72dbac06e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.012056+00', 10, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323bb298fa5cf51bb22eb', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.042193+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 439, 0, 7, 0, false, 1, 2, 453000000, '2027-01-02 09:47:07.140374+00', 11, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323be33e7ad7b2b27e72c', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.376053+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323c452605bada057a9be', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:07.8657+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323c452605bada057a9be', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 571, 0, 4096, 0, true, 1, 2, 8763000000, '2027-01-02 09:47:07.881539+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323c4525f6677c27af2d8', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 436, 0, 6, 0, false, 1, 2, 448000000, '2027-01-02 09:47:07.90234+00', 5, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323cb26524324059333cf', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:08.073869+00', 20, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323cb26524324059333cf', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 572, 0, 4096, 0, true, 1, 2, 8764000000, '2027-01-02 09:47:08.108603+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323cb4f240729c89eca4b', 2, 1, 1, 0, 1, 'tool', 'ship', NULL, 'write', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"ab9affcde55d86ff32e13d78"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:08.069525+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323cb26524324059333cf', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 7, 0, false, 1, 2, 375000000, '2027-01-02 09:47:08.053762+00', 20, false, false, '{"text":"","calls":[{"id":"call_e580fb98d08584f85877","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323cb5e965730762ffa6a', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 3, 0, false, 1, 2, 368000000, '2027-01-02 09:47:08.053829+00', 20, false, false, '{"text":"","calls":[{"id":"call_e580fb98d792e7789608","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323cb5e965730762ffa6a', 2, 1, 1, 0, 1, 'tool', 'reserve', NULL, 'idempotent', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"e7724b0d3b35a4b52edd4138"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:47:08.074132+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641323cb711d3ac1e0c395fb', 1, 1, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:47:08.077612+00', 17, false, false, '{"text":"","calls":[{"id":"call_e580fb98f586539e75df","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641323cb711d3ac1e0c395fb', 3, 2, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'error', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798883248.1432111}}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 09:47:08.130449+00', 13, false, false, '{"error":"throttled","message":"The model busy at http://127.0.0.1:34133/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
INSERT INTO public.runward_texts VALUES ('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', '{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', 'clerk');
INSERT INTO public.runward_texts VALUES ('5c551931fa4f1f27bb523b492f8a472ae9a9a8d07ae86ac9e14f8739c6d8af13', '{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798883226.034669,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', '{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('7d3bfc1cffb5e7473fde15a1a9394c10335b77bc322956d7ed45fe11bec1e7be', '{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798883226.261855,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', '{"notified":true}');
INSERT INTO public.runward_version VALUES ('0002');
INSERT INTO public.runward_waits VALUES ('6641323972b6ea78bf6dedd0b', '66413238bd0be2152f8b6ade2', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:04.529768+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239c2d98ecee2b3b5112', '66413239aa827580f4a71dd02', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:04.858007+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239df766c1b2e2b59bb1', '66413239c7e1b50216a2b66bc', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:04.975206+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239f9e9ab422aacf9f7e', '66413239e8a8230db20d52326', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:05.083542+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323a14844c72f96c20966', '66413239fcac2491716f6a5a8', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:05.192511+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323a325605145a442a283', '6641323a18e3dc7e7851222c1', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 09:47:05.314653+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323a64673e9f0c8d1bcb6', '6641323a3d833525e177cdc16', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 09:47:05.519726+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323a8be314fb377cd71a5', '6641323a6ae2d6855f297beb0', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:05.681449+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323ab6d74ca257bc643e4', '6641323a94d0c1f367ac01c95', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:05.857393+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323b38df1ad29c448da33', '6641323b23921b5b767f1ebb8', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:06.389995+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323b673d7b6009fd4c60c', '6641323b42ca2a6cc95d8b4fc', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:06.579925+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323b8c3a43afe0a3018ce', '6641323b6bcec313fdbb94672', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:06.731425+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323bde55a8cc29ad54d95', '6641323bb298fa5cf51bb22eb', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:07.067734+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641323c2b948d76a08e82c3e', '6641323be33e7ad7b2b27e72c', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:47:07.384133+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239c2d5a496d55299d1f', '66413239aa827580f4a71dd02', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 09:47:04.857941+00', NULL, 'ann', '2027-01-02 09:47:07.408403+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239df73a562fc78b4b8a', '66413239c7e1b50216a2b66bc', 2, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 09:47:04.975157+00', NULL, 'ann', '2027-01-02 09:47:07.44326+00', 'Too little.', 'Too little.', NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66413239a65571353c090f68a', '6641323983bd95c0458c92fe5', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 09:47:04.7412+00', NULL, 'ann', '2027-01-02 09:47:08.247133+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_workers VALUES ('vm:7247:803f77', '{"822b33ad87c148a0":[]}', 1798883237.4205143);
ALTER TABLE ONLY public.runward_agent_versions
    ADD CONSTRAINT runward_agent_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.runward_api_keys
    ADD CONSTRAINT runward_api_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runward_api_keys
    ADD CONSTRAINT runward_api_keys_sha256 UNIQUE (sha256);
ALTER TABLE ONLY public.runward_waits
    ADD CONSTRAINT runward_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_waits
    ADD CONSTRAINT runward_approvals_step UNIQUE (run_id, seq, reason);
ALTER TABLE ONLY public.runward_arguments
    ADD CONSTRAINT runward_arguments_pkey PRIMARY KEY (run_id, seq, number);
ALTER TABLE ONLY public.runward_batch_calls
    ADD CONSTRAINT runward_batch_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_batches
    ADD CONSTRAINT runward_batches_pkey PRIMARY KEY (tenant, name);
ALTER TABLE ONLY public.runward_citations
    ADD CONSTRAINT runward_citations_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY public.runward_decisions
    ADD CONSTRAINT runward_decisions_pkey PRIMARY KEY (run_id, seq, policy, rule);
ALTER TABLE ONLY public.runward_declined_messages
    ADD CONSTRAINT runward_declined_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_deliveries
    ADD CONSTRAINT runward_deliveries_pkey PRIMARY KEY (event_id, destination);
ALTER TABLE ONLY public.runward_files
    ADD CONSTRAINT runward_files_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.runward_kept_signals
    ADD CONSTRAINT runward_kept_signals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_late_outcomes
    ADD CONSTRAINT runward_late_outcomes_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY public.runward_ledgers
    ADD CONSTRAINT runward_ledgers_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.runward_model_health
    ADD CONSTRAINT runward_model_health_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.runward_provider_batches
    ADD CONSTRAINT runward_provider_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_reservations
    ADD CONSTRAINT runward_reservations_pkey PRIMARY KEY (id, scope);
ALTER TABLE ONLY public.runward_run_files
    ADD CONSTRAINT runward_run_files_pkey PRIMARY KEY (run_id, seq, number);
ALTER TABLE ONLY public.runward_runs
    ADD CONSTRAINT runward_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_schedules
    ADD CONSTRAINT runward_schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runward_scores
    ADD CONSTRAINT runward_scores_pkey PRIMARY KEY (run_id, name, scored_by);
ALTER TABLE ONLY public.runward_sources
    ADD CONSTRAINT runward_sources_pkey PRIMARY KEY (run_id, source);
ALTER TABLE ONLY public.runward_steps
    ADD CONSTRAINT runward_steps_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY public.runward_texts
    ADD CONSTRAINT runward_texts_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.runward_tick_inputs
    ADD CONSTRAINT runward_tick_inputs_pkey PRIMARY KEY (tick, "position");
ALTER TABLE ONLY public.runward_ticks
    ADD CONSTRAINT runward_ticks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runward_version
    ADD CONSTRAINT runward_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.runward_workers
    ADD CONSTRAINT runward_workers_pkey PRIMARY KEY (id);
CREATE INDEX runward_batch_calls_out ON public.runward_batch_calls USING btree (tenant) WHERE (status IS NULL);
CREATE INDEX runward_batch_calls_run ON public.runward_batch_calls USING btree (run_id);
CREATE INDEX runward_batch_calls_sent ON public.runward_batch_calls USING btree (provider_batch);
CREATE INDEX runward_deliveries_due ON public.runward_deliveries USING btree (destination, due_at) WHERE ((status)::text = 'pending'::text);
CREATE INDEX runward_deliveries_failed ON public.runward_deliveries USING btree (destination) WHERE ((status)::text = 'failed'::text);
CREATE INDEX runward_deliveries_run ON public.runward_deliveries USING btree (run_id);
CREATE INDEX runward_kept_signals_age ON public.runward_kept_signals USING btree (created_at);
CREATE INDEX runward_kept_signals_subject ON public.runward_kept_signals USING btree (subject, id);
CREATE INDEX runward_reservations_scope ON public.runward_reservations USING btree (scope);
CREATE INDEX runward_run_files_sha256 ON public.runward_run_files USING btree (sha256);
CREATE INDEX runward_runs_agent ON public.runward_runs USING btree (agent, id);
CREATE INDEX runward_runs_batch ON public.runward_runs USING btree (batch, tenant, id) WHERE ((batch)::text <> ''::text);
CREATE INDEX runward_runs_conversation ON public.runward_runs USING btree (conversation, tenant, id) WHERE (conversation IS NOT NULL);
CREATE UNIQUE INDEX runward_runs_key ON public.runward_runs USING btree (tenant, batch, key) WHERE ((key IS NOT NULL) AND (retried_by IS NULL));
CREATE INDEX runward_runs_queue ON public.runward_runs USING btree (lane, id, not_before) WHERE (((status)::text = 'queued'::text) AND (reason IS NULL));
CREATE INDEX runward_runs_rare ON public.runward_runs USING btree (status, id) WHERE ((status)::text = ANY ((ARRAY['waiting'::character varying, 'stopped'::character varying, 'failed'::character varying, 'cancelled'::character varying])::text[]));
CREATE INDEX runward_runs_root ON public.runward_runs USING btree (root) WHERE (root IS NOT NULL);
CREATE INDEX runward_runs_running ON public.runward_runs USING btree (tenant, batch) WHERE ((status)::text = 'running'::text);
CREATE INDEX runward_runs_suspended ON public.runward_runs USING btree (status, rehearsal, lane) WHERE ((reason IS NOT NULL) AND (finished_at IS NULL));
CREATE INDEX runward_runs_tenant ON public.runward_runs USING btree (tenant, id);
CREATE INDEX runward_runs_text ON public.runward_runs USING gin (public.runward_trigrams(VARIADIC ARRAY[(shown_input)::text, (output)::text, (key)::text, (user_id)::text, (labels)::text, (reason)::text])) WITH (gin_pending_list_limit='128') WHERE (finished_at IS NOT NULL);
ALTER INDEX public.runward_runs_text ALTER COLUMN 1 SET STATISTICS 0;
CREATE INDEX runward_runs_user ON public.runward_runs USING btree (user_id, id) WHERE (user_id IS NOT NULL);
CREATE INDEX runward_scores_value ON public.runward_scores USING btree (name, value, run_id);
CREATE INDEX runward_sources_content ON public.runward_sources USING btree (substr((content_sha256)::text, 1, 7));
CREATE INDEX runward_steps_result ON public.runward_steps USING btree (substr((result_sha256)::text, 1, 7));
CREATE INDEX runward_steps_shown ON public.runward_steps USING btree (shown_result_sha256) WHERE (shown_result_sha256 IS NOT NULL);
CREATE INDEX runward_waits_payload ON public.runward_waits USING btree (payload_sha256) WHERE (payload_sha256 IS NOT NULL);
CREATE INDEX runward_waits_pending ON public.runward_waits USING btree (expires_at) WHERE ((status)::text = 'pending'::text);
CREATE INDEX runward_waits_subject ON public.runward_waits USING btree (reason, subject) WHERE ((status)::text = 'pending'::text);
ALTER TABLE ONLY public.runward_waits
    ADD CONSTRAINT runward_approvals_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_arguments
    ADD CONSTRAINT runward_arguments_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_batch_calls
    ADD CONSTRAINT runward_batch_calls_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_citations
    ADD CONSTRAINT runward_citations_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_decisions
    ADD CONSTRAINT runward_decisions_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_deliveries
    ADD CONSTRAINT runward_deliveries_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_late_outcomes
    ADD CONSTRAINT runward_late_outcomes_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_reservations
    ADD CONSTRAINT runward_reservations_scope_fkey FOREIGN KEY (scope) REFERENCES public.runward_ledgers(scope) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_run_files
    ADD CONSTRAINT runward_run_files_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_scores
    ADD CONSTRAINT runward_scores_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_sources
    ADD CONSTRAINT runward_sources_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_steps
    ADD CONSTRAINT runward_steps_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_tick_inputs
    ADD CONSTRAINT runward_tick_inputs_tick_fkey FOREIGN KEY (tick) REFERENCES public.runward_ticks(name) ON DELETE CASCADE;
