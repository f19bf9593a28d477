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
INSERT INTO public.runward_arguments VALUES ('6641401ca9ef7cfdc76133aa9', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401cdc1b3d88bd713f026', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401ce489abce4de737f83', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401ce489abce4de737f83', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401cf83a7fa974ebe3e4b', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401cf83a7fa974ebe3e4b', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401d02eb09f6c0c4c9f8f', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401d10a57941beccf7030', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401d4af1b2eac2458bbc7', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401d681fd3af2018ab120', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401dad32ce7faa8952f3a', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401dc5e777533bd9a6427', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401ddedad09dc89771706', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401e14e536d01a6bfb43c', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401e2ec40d8fbc81dbfed', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 1000000, NULL, 'e7621c4fb156dd38e38a', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('6641401d7b9953da5d1a4d1b3', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641401d99a22d77ad3e62beb', 1, 'It ships on Monday', 'S2', 'find_order', 'S2', NULL, '{"order_id":"B2","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641401e8b7c830d8aff91a4b', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('6641401ca9ef7cfdc76133aa9', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401cdc1b3d88bd713f026', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401ce489abce4de737f83', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401ce489abce4de737f83', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401cf83a7fa974ebe3e4b', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401cf83a7fa974ebe3e4b', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401d02eb09f6c0c4c9f8f', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401d10a57941beccf7030', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401d4af1b2eac2458bbc7', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401d681fd3af2018ab120', 1, 'auditor', 'audit_findings', 'deny', 'Make the refund first.');
INSERT INTO public.runward_decisions VALUES ('6641401d681fd3af2018ab120', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401dad32ce7faa8952f3a', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401dc5e777533bd9a6427', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401ddedad09dc89771706', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401df73769aa052455f85', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('6641401e14e536d01a6bfb43c', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('6641401e14e536d01a6bfb43c', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401e2ec40d8fbc81dbfed', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('6641401e2ec40d8fbc81dbfed', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_ledgers VALUES ('["model","router"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","auditor"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 1798886954.7185767);
INSERT INTO public.runward_ledgers VALUES ('["admission",""]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"]', 734, 748000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","busy"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 368, 375000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('6641401ccdd7e6a0a00302b9e', '["model","default"]', '6641401ca9ef7cfdc76133aa9', 1, 365, 372000000, true, 1798887013.5970998, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401cd3901fd74be360e9c', '["model","default"]', '6641401ca9ef7cfdc76133aa9', 1, 440, 445000000, true, 1798887013.6197355, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401ce04255f82f250a3c3', '["model","default"]', '6641401cdc1b3d88bd713f026', 1, 364, 369000000, true, 1798887013.6685202, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401cf362c97312763fb34', '["model","default"]', '6641401ce489abce4de737f83', 1, 372, 382000000, true, 1798887013.747444, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401cf94a118440fa38eed', '["model","default"]', '6641401cf83a7fa974ebe3e4b', 1, 372, 382000000, true, 1798887013.7731953, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d0cf01574528a31285', '["model","default"]', '6641401d02eb09f6c0c4c9f8f', 1, 367, 374000000, true, 1798887013.851694, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d133ab3a8ce7f03585', '["model","default"]', '6641401d10a57941beccf7030', 1, 369, 376000000, true, 1798887013.8776503, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d26c06f01b0d05f35e', '["model","default"]', '6641401d18d5e5d9dd07208c1', 1, 361, 363000000, true, 1798887013.9584308, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d402dfc799892f64bb', '["model","default"]', '6641401d321b7fe74dd0aca97', 1, 364, 366000000, true, 1798887014.063258, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d59a1402310bae30cf', '["model","router"]', '6641401d4af1b2eac2458bbc7', 1, 94, 96000000, true, 1798887014.1651502, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d5b976779f4582168e', '["model","default"]', '6641401d4af1b2eac2458bbc7', 1, 366, 373000000, true, 1798887014.1757627, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d5e9c41da75fb527f6', '["model","default"]', '6641401d4af1b2eac2458bbc7', 1, 440, 445000000, true, 1798887014.1910293, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d726e86be4d11c79f7', '["model","default"]', '6641401d681fd3af2018ab120', 1, 361, 363000000, true, 1798887014.266897, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d740d8f75671dc2051', '["model","auditor"]', '6641401d681fd3af2018ab120', 1, 192, 208000000, true, 1798887014.2749515, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d762a7ce1c4095209b', '["model","default"]', '6641401d681fd3af2018ab120', 1, 416, 421000000, true, 1798887014.2833998, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d8bb1de181367eba55', '["model","default"]', '6641401d7b9953da5d1a4d1b3', 1, 366, 373000000, true, 1798887014.3729696, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401d8f028f885864343d5', '["model","default"]', '6641401d7b9953da5d1a4d1b3', 1, 441, 447000000, true, 1798887014.3856924, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401da656b84c73cf3a4f3', '["model","default"]', '6641401d99a22d77ad3e62beb', 1, 427, 434000000, true, 1798887014.4813924, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401da99058b03aa7364b9', '["model","default"]', '6641401d99a22d77ad3e62beb', 1, 502, 508000000, true, 1798887014.4935846, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401dbe2f7a7278e78506b', '["model","default"]', '6641401dad32ce7faa8952f3a', 1, 485, 490000000, true, 1798887014.5794046, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401dd5f1572c937d56620', '["model","default"]', '6641401dc5e777533bd9a6427', 1, 120, 140000000, true, 1798887014.6749275, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401def6f58dc2245d71f0', '["model","default"]', '6641401ddedad09dc89771706', 1, 369, 376000000, true, 1798887014.7791157, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401df1fb9cdcca92b83b8', '["model","default"]', '6641401ddedad09dc89771706', 1, 120, 140000000, true, 1798887014.7915077, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e07beda252f5f2de96', '["model","default"]', '6641401df73769aa052455f85', 1, 361, 363000000, true, 1798887014.8788898, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e0af6f264e78f85166', '["model","default"]', '6641401df73769aa052455f85', 1, 459, 461000000, true, 1798887014.8924675, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e20811144e0ddad99e', '["model","default"]', '6641401e14e536d01a6bfb43c', 1, 366, 373000000, true, 1798887014.9798915, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e23040412872728ee8', '["model","default"]', '6641401e14e536d01a6bfb43c', 1, 442, 449000000, true, 1798887014.991311, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e24f0b3c058fa25d1d', '["model","default"]', '6641401e14e536d01a6bfb43c', 1, 511, 516000000, true, 1798887015.0000186, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e39bc64e1893c6aa2c', '["model","default"]', '6641401e2ec40d8fbc81dbfed', 1, 370, 377000000, true, 1798887015.0832314, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e3c2c740eb27cc802b', '["model","default"]', '6641401e2ec40d8fbc81dbfed', 1, 446, 453000000, true, 1798887015.096099, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e3edf055624f85ed46', '["model","default"]', '6641401e2ec40d8fbc81dbfed', 1, 514, 519000000, true, 1798887015.322245, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eee065267567f7b8c1', '["batch","","rows"]', '6641401e8b7c9d41f14b81af3', 1, 4667, 8763000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eee065267567f7b8c1', '["model","default"]', '6641401e8b7c9d41f14b81af3', 1, 4667, 8763000000, false, 1798887015.8234816, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e9dd16b7ad3d5f8585', '["model","default"]', '6641401e8b7c830d8aff91a4b', 1, 367, 374000000, true, 1798887015.80505, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eff6ebd41bbc0d2cfe', '["model","default"]', '6641401ef7e978d27878ed109', 1, 363, 365000000, true, 1798887015.8949428, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401e9ddb722e832bd343d', '["model","default"]', '6641401e8b7c9d41f14b81af3', 1, 367, 374000000, true, 1798887015.8050714, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eecd2aef55cbf4a21a', '["batch","","rows"]', '6641401e8b7c830d8aff91a4b', 1, 442, 448000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eecd2aef55cbf4a21a', '["model","default"]', '6641401e8b7c830d8aff91a4b', 1, 442, 448000000, true, 1798887015.8179412, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eff85052f42e0bdc53', '["model","default"]', '6641401ef6daef0962f814975', 1, 368, 375000000, true, 1798887015.8949301, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401eff78e1026a9050b87', '["model","default"]', '6641401ef831103237678c6bb', 1, 365, 368000000, true, 1798887015.8949518, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401f007d79f221cb04b15', '["model","busy"]', '6641401ef8b3ba74054f599d8', 1, 366, 373000000, true, 1798887015.898546, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401f03ad10610baf5fbd2', '["tenant","acme","2027-01-02"]', '6641401ef6daef0962f814975', 1, 4668, 8764000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401f03ad10610baf5fbd2', '["model","default"]', '6641401ef6daef0962f814975', 1, 4668, 8764000000, false, 1798887015.9119542, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641401f04e9bba46dd93c8d6', '["model","busy"]', '6641401ef8b3ba74054f599d8', 1, 0, 0, true, 1798887015.9165552, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('6641401d02eb09f6c0c4c9f8f', '{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken', NULL, '{}', 'Case overtaken.', true, NULL, NULL, '6641401d02eb09f6c0c4c9f8f', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 360, 7, 374000000, 0.004049445999953605, '2027-01-02 10:49:12.808141+00', '2027-01-02 10:49:12.847624+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ca9ef7cfdc76133aa9', '{"agent":"clerk","input":"Case held.","key":"held"}', 'clerk', '493402c2129363af', '', '', NULL, 'held', NULL, '{}', 'Case held.', true, NULL, NULL, '6641401ca9ef7cfdc76133aa9', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 793, 12, 817000000, 0.02037930900041829, '2027-01-02 10:49:12.443666+00', '2027-01-02 10:49:12.575855+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d4af1b2eac2458bbc7', '{"agent":"desk","input":"Case routed.","key":"routed"}', 'desk', 'fbbfac77a38326dc', '', '', NULL, 'routed', NULL, '{}', 'Case routed.', true, NULL, NULL, '6641401d4af1b2eac2458bbc7', false, NULL, NULL, false, 'clerk', NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 886, 14, 914000000, 0.01841629400041711, '2027-01-02 10:49:13.103146+00', '2027-01-02 10:49:13.159604+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d10a57941beccf7030', '{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken-to-reject', NULL, '{}', 'Case overtaken-to-reject.', true, NULL, NULL, '6641401d10a57941beccf7030', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 7, 376000000, 0.0035329359998286236, '2027-01-02 10:49:12.864357+00', '2027-01-02 10:49:12.873668+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d321b7fe74dd0aca97', '{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown-to-run-again', NULL, '{}', 'Case unknown-to-run-again.', true, NULL, NULL, '6641401d321b7fe74dd0aca97', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 2, 366000000, 0.011823025000012422, '2027-01-02 10:49:13.001426+00', '2027-01-02 10:49:13.057332+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d18d5e5d9dd07208c1', '{"agent":"clerk","input":"Case unknown.","key":"unknown"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown', NULL, '{}', 'Case unknown.', true, NULL, NULL, '6641401d18d5e5d9dd07208c1', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 2, 363000000, 0.012364490999971167, '2027-01-02 10:49:12.897905+00', '2027-01-02 10:49:12.953387+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401dad32ce7faa8952f3a', '{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-3', 'chat', '{}', 'Case turn-3.', true, NULL, NULL, '6641401dad32ce7faa8952f3a', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 480, 5, 490000000, 0.009883663999971759, '2027-01-02 10:49:13.505602+00', '2027-01-02 10:49:13.568015+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d99a22d77ad3e62beb', '{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-2', 'chat', '{}', 'Case turn-2.', true, NULL, NULL, '6641401d99a22d77ad3e62beb', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S2].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 916, 13, 942000000, 0.02142181399904075, '2027-01-02 10:49:13.425467+00', '2027-01-02 10:49:13.465818+00', '2027-01-02 10:49:13.499747+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d7b9953da5d1a4d1b3', '{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-1', 'chat', '{}', 'Case turn-1.', true, NULL, NULL, '6641401d7b9953da5d1a4d1b3', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 794, 13, 820000000, 0.015287718000763562, '2027-01-02 10:49:13.302441+00', '2027-01-02 10:49:13.363631+00', '2027-01-02 10:49:13.392989+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401d681fd3af2018ab120', '{"agent":"audited","input":"Case audited.","key":"audited"}', 'audited', '18f901cad46c7ae7', '', '', NULL, 'audited', NULL, '{}', 'Case audited.', true, NULL, NULL, '6641401d681fd3af2018ab120', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 946, 23, 992000000, 0.011625460000686871, '2027-01-02 10:49:13.222677+00', '2027-01-02 10:49:13.261691+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401e14e536d01a6bfb43c', '{"agent":"strict","input":"Case refused.","key":"refused"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused', NULL, '{}', 'Case refused.', true, NULL, NULL, '6641401e14e536d01a6bfb43c', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1300, 19, 1338000000, 0.015644051000890613, '2027-01-02 10:49:13.930348+00', '2027-01-02 10:49:13.976408+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401dc5e777533bd9a6427', '{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}', 'clerk', '493402c2129363af', '', '', NULL, 'done-with-a-write', NULL, '{}', 'Case done-with-a-write.', true, NULL, NULL, '6641401dc5e777533bd9a6427', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 100, 20, 140000000, 0.004100704000848054, '2027-01-02 10:49:13.606795+00', '2027-01-02 10:49:13.670914+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ddedad09dc89771706', '{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused-with-a-write', NULL, '{}', 'Case refused-with-a-write.', true, NULL, NULL, '6641401ddedad09dc89771706', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 462, 27, 516000000, 0.010883973999625596, '2027-01-02 10:49:13.708995+00', '2027-01-02 10:49:13.773068+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401df73769aa052455f85', '{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}', 'clerk', '493402c2129363af', '', '', NULL, 'stopped', NULL, '{}', 'Case stopped.', true, NULL, NULL, '6641401df73769aa052455f85', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 816, 4, 824000000, 0.014308525000160444, '2027-01-02 10:49:13.808774+00', '2027-01-02 10:49:13.875014+00', '2027-01-02 10:49:13.906784+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401e2ec40d8fbc81dbfed', '{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}', 'changing', 'b343a8eeeb377f1f', '', '', NULL, 'refused-by-old-checks', NULL, '{}', 'Case refused-by-old-checks.', true, NULL, NULL, '6641401e2ec40d8fbc81dbfed', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1311, 19, 1349000000, 0.017929842000739882, '2027-01-02 10:49:14.036311+00', '2027-01-02 10:49:14.078073+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ce489abce4de737f83', '{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-approved', NULL, '{}', 'Case one-of-two-approved.', true, NULL, NULL, '6641401ce489abce4de737f83', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.0049803279998741345, '2027-01-02 10:49:12.683697+00', '2027-01-02 10:49:12.742706+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401cf83a7fa974ebe3e4b', '{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-rejected', NULL, '{}', 'Case one-of-two-rejected.', true, NULL, NULL, '6641401cf83a7fa974ebe3e4b', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.005710908999390085, '2027-01-02 10:49:12.764344+00', '2027-01-02 10:49:12.767535+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401e8b7c830d8aff91a4b', '{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-ended', NULL, '{}', 'Case row-ended.', true, NULL, NULL, '6641401e8b7c830d8aff91a4b', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["","rows"]', 0, 1, NULL, NULL, 0, 0, 929, 942000000, 2, 1, 796, 13, 822000000, 0.016788368000561604, '2027-01-02 10:49:14.416121+00', '2027-01-02 10:49:14.489792+00', '2027-01-02 10:49:14.828347+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401cdc1b3d88bd713f026', '{"agent":"clerk","input":"Case approved.","key":"approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'approved', NULL, '{}', 'Case approved.', true, NULL, NULL, '6641401cdc1b3d88bd713f026', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 5, 369000000, 0.004735458999675757, '2027-01-02 10:49:12.649156+00', '2027-01-02 10:49:12.664619+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401e8b7c9d41f14b81af3', '{"agent":"clerk","input":"Case row-started.","key":"row-started"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-started', NULL, '{}', 'Case row-started.', true, NULL, NULL, '6641401e8b7c9d41f14b81af3', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["","rows"]', 0, 1, 'vm:23651:968a50', 1798886960.826623, 0, 0, 929, 942000000, 1, 1, 931, 4103, 9137000000, 0.013855222999154648, '2027-01-02 10:49:14.416132+00', '2027-01-02 10:49:14.489817+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ef8b3ba74054f599d8', '{"agent":"patient","input":"Case throttled.","key":"throttled"}', 'patient', '967ea5e4588d0558', '', '', NULL, 'throttled', NULL, '{}', 'Case throttled.', true, NULL, NULL, '6641401ef8b3ba74054f599d8', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 1798886974.9226985, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 7, 373000000, 0.017556818001139618, '2027-01-02 10:49:14.863426+00', '2027-01-02 10:49:14.889802+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401f1acb4f1090f153a6c', '{"agent":"clerk","input":"Case queued.","key":"queued"}', 'clerk', '493402c2129363af', '', '', NULL, 'queued', NULL, '{}', 'Case queued.', true, NULL, NULL, '6641401f1acb4f1090f153a6c', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:15.003076+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401f1fc3f5e16b101967b', '{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-queued', NULL, '{}', 'Case row-queued.', true, NULL, NULL, '6641401f1fc3f5e16b101967b', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:15.023469+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ef7e978d27878ed109', '{"agent":"clerk","input":"Case write-started.","key":"write-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'write-started', NULL, '{}', 'Case write-started.', true, NULL, NULL, '6641401ef7e978d27878ed109', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:23651:968a50', 1798886960.9062898, 0, 0, 0, 0, 1, 1, 361, 2, 365000000, 0.007955639000101655, '2027-01-02 10:49:14.860192+00', '2027-01-02 10:49:14.88977+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ef831103237678c6bb', '{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'idempotent-started', NULL, '{}', 'Case idempotent-started.', true, NULL, NULL, '6641401ef831103237678c6bb', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:23651:968a50', 1798886960.906291, 0, 0, 0, 0, 1, 1, 362, 3, 368000000, 0.007795020000230579, '2027-01-02 10:49:14.861337+00', '2027-01-02 10:49:14.889794+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401ef6daef0962f814975', '{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}', 'clerk', '493402c2129363af', 'acme', '', NULL, 'model-started', NULL, '{}', 'Case model-started.', true, NULL, NULL, '6641401ef6daef0962f814975', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["acme",""]', 0, 1, 'vm:23651:968a50', 1798886960.9176068, 0, 0, 929, 942000000, 1, 1, 933, 4103, 9139000000, 0.014541077000103542, '2027-01-02 10:49:14.855875+00', '2027-01-02 10:49:14.889809+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_sources VALUES ('6641401ca9ef7cfdc76133aa9', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:12.609697+00');
INSERT INTO public.runward_sources VALUES ('6641401d4af1b2eac2458bbc7', 'S1', 4, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.180178+00');
INSERT INTO public.runward_sources VALUES ('6641401d7b9953da5d1a4d1b3', 'S1', 3, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.378715+00');
INSERT INTO public.runward_sources VALUES ('6641401d99a22d77ad3e62beb', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.378715+00');
INSERT INTO public.runward_sources VALUES ('6641401d99a22d77ad3e62beb', 'S2', 4, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 10:49:13.486979+00');
INSERT INTO public.runward_sources VALUES ('6641401dad32ce7faa8952f3a', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.378715+00');
INSERT INTO public.runward_sources VALUES ('6641401dad32ce7faa8952f3a', 'S2', 0, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 10:49:13.486979+00');
INSERT INTO public.runward_sources VALUES ('6641401ddedad09dc89771706', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.784477+00');
INSERT INTO public.runward_sources VALUES ('6641401df73769aa052455f85', 'S1', 2, NULL, NULL, NULL, NULL, false, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', 'notify', '2027-01-02 10:49:13.88423+00');
INSERT INTO public.runward_sources VALUES ('6641401e14e536d01a6bfb43c', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:13.984879+00');
INSERT INTO public.runward_sources VALUES ('6641401e2ec40d8fbc81dbfed', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:14.087301+00');
INSERT INTO public.runward_sources VALUES ('6641401e8b7c830d8aff91a4b', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:14.809523+00');
INSERT INTO public.runward_sources VALUES ('6641401e8b7c9d41f14b81af3', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:14.811323+00');
INSERT INTO public.runward_sources VALUES ('6641401ef6daef0962f814975', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:14.901857+00');
INSERT INTO public.runward_sources VALUES ('6641401ef8b3ba74054f599d8', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 10:49:14.905514+00');
INSERT INTO public.runward_steps VALUES ('6641401ca9ef7cfdc76133aa9', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 358, 0, 7, 0, false, 1, 2, 372000000, '2027-01-02 10:49:12.599349+00', 9, false, false, '{"text":"","calls":[{"id":"call_11beb730faa97547b924","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ca9ef7cfdc76133aa9', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.609697+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ca9ef7cfdc76133aa9', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 10:49:12.621169+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb73042bef0509d2d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ca9ef7cfdc76133aa9', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.624825+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401cdc1b3d88bd713f026', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 5, 0, false, 1, 2, 369000000, '2027-01-02 10:49:12.669451+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb73002e346803d30","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401cdc1b3d88bd713f026', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.673196+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ce489abce4de737f83', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 10:49:12.748332+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730e5b3424063c0","name":"refund","arguments":{"amount":10}},{"id":"call_11beb7303d3006aa59a5","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ce489abce4de737f83', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.752081+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ce489abce4de737f83', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.752651+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401cf83a7fa974ebe3e4b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 10:49:12.774408+00', 4, false, false, '{"text":"","calls":[{"id":"call_11beb73029278e4ff8b7","name":"refund","arguments":{"amount":10}},{"id":"call_11beb730d08c78803913","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401cf83a7fa974ebe3e4b', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.778978+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401cf83a7fa974ebe3e4b', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.779493+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d02eb09f6c0c4c9f8f', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 10:49:12.852693+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb7300db7eec49da8","name":"refund","arguments":{"amount":10}},{"id":"call_11beb7306e53ec60a06f","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d02eb09f6c0c4c9f8f', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.855812+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d10a57941beccf7030', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 10:49:12.878607+00', 2, false, false, '{"text":"","calls":[{"id":"call_11beb7300b2a7d2cee7b","name":"refund","arguments":{"amount":10}},{"id":"call_11beb730792573a886c4","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d10a57941beccf7030', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.881331+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d18d5e5d9dd07208c1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 10:49:12.959437+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb7304057f9a9354c","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d18d5e5d9dd07208c1', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:12.963342+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d321b7fe74dd0aca97', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 2, 0, false, 1, 2, 366000000, '2027-01-02 10:49:13.064479+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730bbb232ce054f","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d321b7fe74dd0aca97', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.067963+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 1, 0, 0, 1, 1, 'model', 'router', 'route', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 92, 0, 2, 0, false, 1, 2, 96000000, '2027-01-02 10:49:13.165999+00', 4, false, false, '{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 2, 0, 0, 2, 1, 'route', 'clerk', 'model', NULL, 'ok', 'null', NULL, 'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.171056+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 10:49:13.176869+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730a1aa910f6b80","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 10:49:13.192538+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb730aae1774d399d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d681fd3af2018ab120', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 10:49:13.267719+00', 3, false, false, '{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d681fd3af2018ab120', 2, 1, 0, 1, 1, 'model', 'auditor', 'audit', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 176, 0, 16, 0, false, 1, 2, 208000000, '2027-01-02 10:49:13.276173+00', 4, false, false, '{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d7b9953da5d1a4d1b3', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.367858+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d99a22d77ad3e62beb', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '9910634f3abb85156670c32755f0c686fa63b9b8e357247d1351583852eff074', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.476501+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d99a22d77ad3e62beb', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.476566+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401dc5e777533bd9a6427', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 10:49:13.675847+00', 3, false, false, '{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ddedad09dc89771706', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 10:49:13.793024+00', 2, false, false, '{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401df73769aa052455f85', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 10:49:13.879903+00', 4, false, false, '{"text":"","calls":[{"id":"call_11beb730c5cd4a8569c3","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 10:49:13.980688+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb7307142f8581573","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 506, 0, 5, 0, false, 1, 2, 516000000, '2027-01-02 10:49:14.002142+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb7307c074eeae9ef","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.328109+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.180178+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d4af1b2eac2458bbc7', 6, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.197838+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d681fd3af2018ab120', 3, 1, 0, 2, 1, 'review', 'audit', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.270903+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d681fd3af2018ab120', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 411, 0, 5, 0, false, 1, 2, 421000000, '2027-01-02 10:49:13.284603+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730b88100f8146d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d681fd3af2018ab120', 5, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.287602+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d7b9953da5d1a4d1b3', 2, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 10:49:13.374804+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb7306f1fd53e893b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d7b9953da5d1a4d1b3', 3, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.378715+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d7b9953da5d1a4d1b3', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 6, 0, false, 1, 2, 447000000, '2027-01-02 10:49:13.386892+00', 3, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d99a22d77ad3e62beb', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 420, 0, 7, 0, false, 1, 2, 434000000, '2027-01-02 10:49:13.48349+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb73058260ec56512","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401d99a22d77ad3e62beb', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, false, '{"fingerprint":"01570e59f1679df7f626e703"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.486979+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401d99a22d77ad3e62beb', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 496, 0, 6, 0, false, 1, 2, 508000000, '2027-01-02 10:49:13.494638+00', 3, false, false, '{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401dad32ce7faa8952f3a', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '9910634f3abb85156670c32755f0c686fa63b9b8e357247d1351583852eff074', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.574488+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401dad32ce7faa8952f3a', 2, 0, 2, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'f2ee2e4bc1b21a23f188793a3946e124044e55ac293e45e8441bd246b242ad64', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.574548+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401dad32ce7faa8952f3a', 3, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.574569+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401dad32ce7faa8952f3a', 4, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 480, 0, 5, 0, false, 1, 2, 490000000, '2027-01-02 10:49:13.580263+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730cf68c3dfff22","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401dad32ce7faa8952f3a', 5, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.583275+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401dc5e777533bd9a6427', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.679142+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ddedad09dc89771706', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 10:49:13.779985+00', 4, false, false, '{"text":"","calls":[{"id":"call_11beb73091f1c4cbdd09","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ddedad09dc89771706', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.784477+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ddedad09dc89771706', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.795764+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401df73769aa052455f85', 2, 1, 1, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.88423+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401df73769aa052455f85', 3, 2, 0, 0, 1, 'model', 'default', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 457, 0, 2, 0, false, 1, 2, 461000000, '2027-01-02 10:49:13.900281+00', 3, false, false, '{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.984879+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 7, 0, false, 1, 2, 449000000, '2027-01-02 10:49:13.992574+00', 2, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 439, 0, 7, 0, false, 1, 2, 453000000, '2027-01-02 10:49:14.097315+00', 4, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e8b7c9d41f14b81af3', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.811323+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e8b7c830d8aff91a4b', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 436, 0, 6, 0, false, 1, 2, 448000000, '2027-01-02 10:49:14.819461+00', 6, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ef7e978d27878ed109', 2, 1, 1, 0, 1, 'tool', 'ship', NULL, 'write', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"ab9affcde55d86ff32e13d78"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.901019+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ef831103237678c6bb', 2, 1, 1, 0, 1, 'tool', 'reserve', NULL, 'idempotent', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"e7724b0d3b35a4b52edd4138"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.901524+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ef6daef0962f814975', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.901857+00', 6, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:13.995125+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e14e536d01a6bfb43c', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.005909+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 363, 0, 7, 0, false, 1, 2, 377000000, '2027-01-02 10:49:14.084051+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730786908e481b0","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.087301+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.101282+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e2ec40d8fbc81dbfed', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 509, 0, 5, 0, false, 1, 2, 519000000, '2027-01-02 10:49:14.323165+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb7301988a681c2a5","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e8b7c830d8aff91a4b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 10:49:14.806018+00', 3, false, false, '{"text":"","calls":[{"id":"call_11beb730cb09f683f906","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e8b7c9d41f14b81af3', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 10:49:14.80609+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb7309dd2d4c08b4b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401e8b7c830d8aff91a4b', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.809523+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401e8b7c9d41f14b81af3', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 571, 0, 4096, 0, true, 1, 2, 8763000000, '2027-01-02 10:49:14.82433+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ef7e978d27878ed109', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 2, 0, false, 1, 2, 365000000, '2027-01-02 10:49:14.89598+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb730b8c62ce25e29","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ef831103237678c6bb', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 3, 0, false, 1, 2, 368000000, '2027-01-02 10:49:14.895994+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb73083a3f42bc8b1","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ef6daef0962f814975', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 7, 0, false, 1, 2, 375000000, '2027-01-02 10:49:14.895943+00', 6, false, false, '{"text":"","calls":[{"id":"call_11beb73074b551a58f2d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ef8b3ba74054f599d8', 1, 1, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 10:49:14.900636+00', 5, false, false, '{"text":"","calls":[{"id":"call_11beb7307b1c0272d587","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401ef6daef0962f814975', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 572, 0, 4096, 0, true, 1, 2, 8764000000, '2027-01-02 10:49:14.913929+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ef8b3ba74054f599d8', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:14.905514+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401ef8b3ba74054f599d8', 3, 2, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'error', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798886974.921542}}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 10:49:14.917232+00', 4, false, false, '{"error":"throttled","message":"The model busy at http://127.0.0.1:38371/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
INSERT INTO public.runward_texts VALUES ('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', '{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58', '{"error":"tool_failed","message":"TimeoutError"}');
INSERT INTO public.runward_texts VALUES ('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', 'clerk');
INSERT INTO public.runward_texts VALUES ('9910634f3abb85156670c32755f0c686fa63b9b8e357247d1351583852eff074', '{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886953.378715,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
INSERT INTO public.runward_texts VALUES ('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', '{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('f2ee2e4bc1b21a23f188793a3946e124044e55ac293e45e8441bd246b242ad64', '{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886953.486979,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
INSERT INTO public.runward_texts VALUES ('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', '{"notified":true}');
INSERT INTO public.runward_version VALUES ('0002');
INSERT INTO public.runward_waits VALUES ('6641401cd7d519261b7ce03f8', '6641401ca9ef7cfdc76133aa9', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:12.631629+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401cf62dd95f3dc53dd53', '6641401ce489abce4de737f83', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:12.755932+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401cfceb15cbaaf757c79', '6641401cf83a7fa974ebe3e4b', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:12.783536+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d0f55ddbc8448751f4', '6641401d02eb09f6c0c4c9f8f', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:12.858969+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d1580a857af90c307d', '6641401d10a57941beccf7030', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:12.88423+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d2b25b69bf19f194c8', '6641401d18d5e5d9dd07208c1', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 10:49:12.972888+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d44857e2bd44906922', '6641401d321b7fe74dd0aca97', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 10:49:13.076821+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d62b10bf2ec08610cb', '6641401d4af1b2eac2458bbc7', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:13.200398+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401d78ebc37f3b9e3f07b', '6641401d681fd3af2018ab120', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:13.291449+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401dc1075168fc9342420', '6641401dad32ce7faa8952f3a', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:13.586802+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401dd87df4ea4ca75cd1d', '6641401dc5e777533bd9a6427', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:13.682909+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401df518349f6e3c09178', '6641401ddedad09dc89771706', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:13.800065+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401e284c110edacb9c83a', '6641401e14e536d01a6bfb43c', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:14.00979+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401e76efb8641321cd4c6', '6641401e2ec40d8fbc81dbfed', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:14.331897+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401cf62ab8841ff18e20a', '6641401ce489abce4de737f83', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 10:49:12.755878+00', NULL, 'ann', '2027-01-02 10:49:14.378742+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401cfce87ce22be3b4bc9', '6641401cf83a7fa974ebe3e4b', 2, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 10:49:12.78349+00', NULL, 'ann', '2027-01-02 10:49:14.392694+00', 'Too little.', 'Too little.', NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401ce2b5af423f5ce409c', '6641401cdc1b3d88bd713f026', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 10:49:12.676183+00', NULL, 'ann', '2027-01-02 10:49:14.994814+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_workers VALUES ('vm:23651:968a50', '{"822b33ad87c148a0":[]}', 1798886964.0975592);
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
