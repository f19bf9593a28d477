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
INSERT INTO public.runward_arguments VALUES ('66412cf1b8a36c1b64888d81c', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf24d5eb88c4f00da8e4', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf265db6b9658baf1ccf', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf265db6b9658baf1ccf', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf282823d89a5451fae7', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf282823d89a5451fae7', 3, 1, 'amount', '20', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf294b6c67220fd0d3bc', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf2b3dd25a3be6ea94b7', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf3035d7df7373af6afe', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf322d4535d8f55cd658', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf374575afe6946ab245', 5, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf391e711e5519b65c8e', 2, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf3a9950f120c9f7662a', 4, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf3e60f6c09e4ffbadbe', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66412cf408bfec1f57353b801', 6, 1, 'amount', '10', 'model', false, true, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 1000000, NULL, 'e7621c4fb156dd38e38a', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('66412cf33dcd38ed4f390c5b3', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('66412cf35b32eec34dd9c32da', 1, 'It ships on Monday', 'S2', 'find_order', 'S2', NULL, '{"order_id":"B2","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('66412cf46b79550c45742a506', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('66412cf1b8a36c1b64888d81c', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf24d5eb88c4f00da8e4', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf265db6b9658baf1ccf', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf265db6b9658baf1ccf', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf282823d89a5451fae7', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf282823d89a5451fae7', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf294b6c67220fd0d3bc', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf2b3dd25a3be6ea94b7', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf3035d7df7373af6afe', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf322d4535d8f55cd658', 1, 'auditor', 'audit_findings', 'deny', 'Make the refund first.');
INSERT INTO public.runward_decisions VALUES ('66412cf322d4535d8f55cd658', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf374575afe6946ab245', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf391e711e5519b65c8e', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf3a9950f120c9f7662a', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf3c1664f06488debbd8', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('66412cf3e60f6c09e4ffbadbe', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('66412cf3e60f6c09e4ffbadbe', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66412cf408bfec1f57353b801', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('66412cf408bfec1f57353b801', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_ledgers VALUES ('["model","router"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","auditor"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 1798881810.1587896);
INSERT INTO public.runward_ledgers VALUES ('["admission",""]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"]', 734, 748000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","busy"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 368, 375000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('66412cf227676f29f3faae420', '["model","default"]', '66412cf1b8a36c1b64888d81c', 1, 365, 372000000, true, 1798881868.6196349, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf23edd8c64127cd506c', '["model","default"]', '66412cf1b8a36c1b64888d81c', 1, 440, 445000000, true, 1798881868.7020276, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf2584bdaa3c80cfa380', '["model","default"]', '66412cf24d5eb88c4f00da8e4', 1, 364, 369000000, true, 1798881868.8042948, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf27461eb933c9ae29ad', '["model","default"]', '66412cf265db6b9658baf1ccf', 1, 372, 382000000, true, 1798881868.912638, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf28df00f8088dda998e', '["model","default"]', '66412cf282823d89a5451fae7', 1, 372, 382000000, true, 1798881869.0168672, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf2a6e504ed326893faf', '["model","default"]', '66412cf294b6c67220fd0d3bc', 1, 367, 374000000, true, 1798881869.1225104, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf2bff635e504a9cf38d', '["model","default"]', '66412cf2b3dd25a3be6ea94b7', 1, 369, 376000000, true, 1798881869.2262855, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf2da421495a18615baa', '["model","default"]', '66412cf2cc238bd2e51b7f1f6', 1, 361, 363000000, true, 1798881869.3322954, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf2f59abb1fc5dc3cfa1', '["model","default"]', '66412cf2e99257e329462ec79', 1, 364, 366000000, true, 1798881869.4417179, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3108ba6467c46ff905', '["model","router"]', '66412cf3035d7df7373af6afe', 1, 94, 96000000, true, 1798881869.551591, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3141ec00a22c5f326b', '["model","default"]', '66412cf3035d7df7373af6afe', 1, 366, 373000000, true, 1798881869.567439, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf317430649e93060113', '["model","default"]', '66412cf3035d7df7373af6afe', 1, 440, 445000000, true, 1798881869.5804803, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf32bd6b1207650e4957', '["model","default"]', '66412cf322d4535d8f55cd658', 1, 361, 363000000, true, 1798881869.665295, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf32f0595838ddc3e02c', '["model","auditor"]', '66412cf322d4535d8f55cd658', 1, 192, 208000000, true, 1798881869.676903, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf333a7eb574de321da0', '["model","default"]', '66412cf322d4535d8f55cd658', 1, 416, 421000000, true, 1798881869.696784, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf34c0ed0edd7250693c', '["model","default"]', '66412cf33dcd38ed4f390c5b3', 1, 366, 373000000, true, 1798881869.7997947, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf350590f655840776c5', '["model","default"]', '66412cf33dcd38ed4f390c5b3', 1, 441, 447000000, true, 1798881869.8154032, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3678d595d46b1c759c', '["model","default"]', '66412cf35b32eec34dd9c32da', 1, 427, 434000000, true, 1798881869.9106038, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf36ac8914362898b1c5', '["model","default"]', '66412cf35b32eec34dd9c32da', 1, 502, 508000000, true, 1798881869.9226987, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf383dca8e7655bc200f', '["model","default"]', '66412cf374575afe6946ab245', 1, 485, 490000000, true, 1798881870.033687, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf39ca7e06c17ae5e443', '["model","default"]', '66412cf391e711e5519b65c8e', 1, 120, 140000000, true, 1798881870.1313045, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3b6bff8e7ae63e2a8b', '["model","default"]', '66412cf3a9950f120c9f7662a', 1, 369, 376000000, true, 1798881870.2328618, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3ba7b7bcab6ef17b11', '["model","default"]', '66412cf3a9950f120c9f7662a', 1, 120, 140000000, true, 1798881870.2527373, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3d07885e99d3714fff', '["model","default"]', '66412cf3c1664f06488debbd8', 1, 361, 363000000, true, 1798881870.343984, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3d9939fee4aaa34d1f', '["model","default"]', '66412cf3c1664f06488debbd8', 1, 459, 461000000, true, 1798881870.3788989, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3eb16790b95f60adfa', '["model","default"]', '66412cf3e60f6c09e4ffbadbe', 1, 366, 373000000, true, 1798881870.4504747, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3f28adc3bb1bf93345', '["model","default"]', '66412cf3e60f6c09e4ffbadbe', 1, 442, 449000000, true, 1798881870.4860523, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf3f926200b87393241e', '["model","default"]', '66412cf3e60f6c09e4ffbadbe', 1, 511, 516000000, true, 1798881870.5103214, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf41e5269801dacd6719', '["model","default"]', '66412cf408bfec1f57353b801', 1, 370, 377000000, true, 1798881870.7668047, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf43f806caf17773bd4d', '["model","default"]', '66412cf408bfec1f57353b801', 1, 446, 453000000, true, 1798881870.798729, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf44365fe4196b6f67e2', '["model","default"]', '66412cf408bfec1f57353b801', 1, 514, 519000000, true, 1798881870.8160439, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4e34207a4e6bb5ba7d', '["model","busy"]', '66412cf4c539905a639188c9e', 1, 0, 0, true, 1798881871.4657056, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4d46ed27fdbaa33507', '["model","default"]', '66412cf4bd3a2c576dd55b387', 1, 368, 375000000, true, 1798881871.4093072, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf48c5df9381aa9905f3', '["model","default"]', '66412cf46b79550c45742a506', 1, 367, 374000000, true, 1798881871.229199, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4d788b6fba014a2d31', '["model","busy"]', '66412cf4c539905a639188c9e', 1, 366, 373000000, true, 1798881871.4209251, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf48c68cf0421329aff0', '["model","default"]', '66412cf46b796d1ce62460c3c', 1, 367, 374000000, true, 1798881871.2292204, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4b263599b97b7575a1', '["batch","","rows"]', '66412cf46b796d1ce62460c3c', 1, 4667, 8763000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4b263599b97b7575a1', '["model","default"]', '66412cf46b796d1ce62460c3c', 1, 4667, 8763000000, false, 1798881871.2749443, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4b2483f79492c6e9e5', '["batch","","rows"]', '66412cf46b79550c45742a506', 1, 442, 448000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4b2483f79492c6e9e5', '["model","default"]', '66412cf46b79550c45742a506', 1, 442, 448000000, true, 1798881871.2665443, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4d458162322a00b7b3', '["model","default"]', '66412cf4c15c9e4f5bc6e7b20', 1, 363, 365000000, true, 1798881871.4093204, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4d463086e19bfe4dbf', '["model","default"]', '66412cf4c1a417c107cf5b5b3', 1, 365, 368000000, true, 1798881871.4093304, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4dff60ef6e37c632cf', '["tenant","acme","2027-01-02"]', '66412cf4bd3a2c576dd55b387', 1, 4668, 8764000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66412cf4dff60ef6e37c632cf', '["model","default"]', '66412cf4bd3a2c576dd55b387', 1, 4668, 8764000000, false, 1798881871.4546936, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66412cf294b6c67220fd0d3bc', '{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken', NULL, '{}', 'Case overtaken.', true, NULL, NULL, '66412cf294b6c67220fd0d3bc', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 360, 7, 374000000, 0.0056652850000205035, '2027-01-02 09:23:28.042875+00', '2027-01-02 09:23:28.115315+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf1b8a36c1b64888d81c', '{"agent":"clerk","input":"Case held.","key":"held"}', 'clerk', '493402c2129363af', '', '', NULL, 'held', NULL, '{}', 'Case held.', true, NULL, NULL, '66412cf1b8a36c1b64888d81c', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 793, 12, 817000000, 0.07401565599997184, '2027-01-02 09:23:27.14145+00', '2027-01-02 09:23:27.570307+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf3035d7df7373af6afe', '{"agent":"desk","input":"Case routed.","key":"routed"}', 'desk', 'fbbfac77a38326dc', '', '', NULL, 'routed', NULL, '{}', 'Case routed.', true, NULL, NULL, '66412cf3035d7df7373af6afe', false, NULL, NULL, false, 'clerk', NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 886, 14, 914000000, 0.020015145999934703, '2027-01-02 09:23:28.496109+00', '2027-01-02 09:23:28.54636+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf2b3dd25a3be6ea94b7', '{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken-to-reject', NULL, '{}', 'Case overtaken-to-reject.', true, NULL, NULL, '66412cf2b3dd25a3be6ea94b7', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 7, 376000000, 0.0060984209999901395, '2027-01-02 09:23:28.170471+00', '2027-01-02 09:23:28.218772+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf2e99257e329462ec79', '{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown-to-run-again', NULL, '{}', 'Case unknown-to-run-again.', true, NULL, NULL, '66412cf2e99257e329462ec79', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 2, 366000000, 0.012711007999996582, '2027-01-02 09:23:28.390458+00', '2027-01-02 09:23:28.438483+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf2cc238bd2e51b7f1f6', '{"agent":"clerk","input":"Case unknown.","key":"unknown"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown', NULL, '{}', 'Case unknown.', true, NULL, NULL, '66412cf2cc238bd2e51b7f1f6', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 2, 363000000, 0.02052904300001046, '2027-01-02 09:23:28.269898+00', '2027-01-02 09:23:28.32593+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf391e711e5519b65c8e', '{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}', 'clerk', '493402c2129363af', '', '', NULL, 'done-with-a-write', NULL, '{}', 'Case done-with-a-write.', true, NULL, NULL, '66412cf391e711e5519b65c8e', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 100, 20, 140000000, 0.006113853999977437, '2027-01-02 09:23:29.079935+00', '2027-01-02 09:23:29.122841+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf374575afe6946ab245', '{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-3', 'chat', '{}', 'Case turn-3.', true, NULL, NULL, '66412cf374575afe6946ab245', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 480, 5, 490000000, 0.01759842399997069, '2027-01-02 09:23:28.958856+00', '2027-01-02 09:23:29.00856+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf33dcd38ed4f390c5b3', '{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-1', 'chat', '{}', 'Case turn-1.', true, NULL, NULL, '66412cf33dcd38ed4f390c5b3', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 794, 13, 820000000, 0.03353820599994606, '2027-01-02 09:23:28.735459+00', '2027-01-02 09:23:28.779457+00', '2027-01-02 09:23:28.831848+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf322d4535d8f55cd658', '{"agent":"audited","input":"Case audited.","key":"audited"}', 'audited', '18f901cad46c7ae7', '', '', NULL, 'audited', NULL, '{}', 'Case audited.', true, NULL, NULL, '66412cf322d4535d8f55cd658', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 946, 23, 992000000, 0.023731857999962358, '2027-01-02 09:23:28.624984+00', '2027-01-02 09:23:28.654495+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf35b32eec34dd9c32da', '{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-2', 'chat', '{}', 'Case turn-2.', true, NULL, NULL, '66412cf35b32eec34dd9c32da', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S2].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 916, 13, 942000000, 0.025823043999992024, '2027-01-02 09:23:28.85587+00', '2027-01-02 09:23:28.895471+00', '2027-01-02 09:23:28.942347+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf3e60f6c09e4ffbadbe', '{"agent":"strict","input":"Case refused.","key":"refused"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused', NULL, '{}', 'Case refused.', true, NULL, NULL, '66412cf3e60f6c09e4ffbadbe', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1300, 19, 1338000000, 0.05140677200006394, '2027-01-02 09:23:29.424653+00', '2027-01-02 09:23:29.444208+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf3a9950f120c9f7662a', '{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused-with-a-write', NULL, '{}', 'Case refused-with-a-write.', true, NULL, NULL, '66412cf3a9950f120c9f7662a', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 462, 27, 516000000, 0.017666515000087202, '2027-01-02 09:23:29.176935+00', '2027-01-02 09:23:29.22599+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf3c1664f06488debbd8', '{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}', 'clerk', '493402c2129363af', '', '', NULL, 'stopped', NULL, '{}', 'Case stopped.', true, NULL, NULL, '66412cf3c1664f06488debbd8', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 816, 4, 824000000, 0.03580315299996073, '2027-01-02 09:23:29.274488+00', '2027-01-02 09:23:29.334199+00', '2027-01-02 09:23:29.393035+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf24d5eb88c4f00da8e4', '{"agent":"clerk","input":"Case approved.","key":"approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'approved', NULL, '{}', 'Case approved.', true, NULL, NULL, '66412cf24d5eb88c4f00da8e4', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 5, 369000000, 0.012995262000004004, '2027-01-02 09:23:27.750658+00', '2027-01-02 09:23:27.792136+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf408bfec1f57353b801', '{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}', 'changing', 'b343a8eeeb377f1f', '', '', NULL, 'refused-by-old-checks', NULL, '{}', 'Case refused-by-old-checks.', true, NULL, NULL, '66412cf408bfec1f57353b801', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1311, 19, 1349000000, 0.03506602300001305, '2027-01-02 09:23:29.566737+00', '2027-01-02 09:23:29.649657+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf265db6b9658baf1ccf', '{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-approved', NULL, '{}', 'Case one-of-two-approved.', true, NULL, NULL, '66412cf265db6b9658baf1ccf', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.006477605999975822, '2027-01-02 09:23:27.850948+00', '2027-01-02 09:23:27.904002+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf282823d89a5451fae7', '{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-rejected', NULL, '{}', 'Case one-of-two-rejected.', true, NULL, NULL, '66412cf282823d89a5451fae7', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.0060664240000392056, '2027-01-02 09:23:27.968308+00', '2027-01-02 09:23:28.013911+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf4bd3a2c576dd55b387', '{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}', 'clerk', '493402c2129363af', 'acme', '', NULL, 'model-started', NULL, '{}', 'Case model-started.', true, NULL, NULL, '66412cf4bd3a2c576dd55b387', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["acme",""]', 0, 1, 'vm:25091:82a3ac', 1798881816.4696217, 0, 0, 929, 942000000, 1, 1, 933, 4103, 9139000000, 0.041654995999920175, '2027-01-02 09:23:30.305968+00', '2027-01-02 09:23:30.39892+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf46b796d1ce62460c3c', '{"agent":"clerk","input":"Case row-started.","key":"row-started"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-started', NULL, '{}', 'Case row-started.', true, NULL, NULL, '66412cf46b796d1ce62460c3c', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["","rows"]', 0, 1, 'vm:25091:82a3ac', 1798881816.2805183, 0, 0, 929, 942000000, 1, 1, 931, 4103, 9137000000, 0.032269024000015634, '2027-01-02 09:23:29.971164+00', '2027-01-02 09:23:30.103015+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf46b79550c45742a506', '{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-ended', NULL, '{}', 'Case row-ended.', true, NULL, NULL, '66412cf46b79550c45742a506', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["","rows"]', 0, 1, NULL, NULL, 0, 0, 929, 942000000, 2, 1, 796, 13, 822000000, 0.04635607299991307, '2027-01-02 09:23:29.971151+00', '2027-01-02 09:23:30.102981+00', '2027-01-02 09:23:30.28741+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf4c1a417c107cf5b5b3', '{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'idempotent-started', NULL, '{}', 'Case idempotent-started.', true, NULL, NULL, '66412cf4c1a417c107cf5b5b3', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:25091:82a3ac', 1798881816.4517393, 0, 0, 0, 0, 1, 1, 362, 3, 368000000, 0.029232938000006925, '2027-01-02 09:23:30.32404+00', '2027-01-02 09:23:30.398905+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf4c15c9e4f5bc6e7b20', '{"agent":"clerk","input":"Case write-started.","key":"write-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'write-started', NULL, '{}', 'Case write-started.', true, NULL, NULL, '66412cf4c15c9e4f5bc6e7b20', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:25091:82a3ac', 1798881816.4517417, 0, 0, 0, 0, 1, 1, 361, 2, 365000000, 0.02957857299998068, '2027-01-02 09:23:30.3229+00', '2027-01-02 09:23:30.398882+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf4c539905a639188c9e', '{"agent":"patient","input":"Case throttled.","key":"throttled"}', 'patient', '967ea5e4588d0558', '', '', NULL, 'throttled', NULL, '{}', 'Case throttled.', true, NULL, NULL, '66412cf4c539905a639188c9e', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 1798881830.479776, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 7, 373000000, 0.04832753199997342, '2027-01-02 09:23:30.338722+00', '2027-01-02 09:23:30.398914+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf504ee86f220e64c7ec', '{"agent":"clerk","input":"Case queued.","key":"queued"}', 'clerk', '493402c2129363af', '', '', NULL, 'queued', NULL, '{}', 'Case queued.', true, NULL, NULL, '66412cf504ee86f220e64c7ec', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:23:30.599672+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66412cf50c7696d4d054551b0', '{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-queued', NULL, '{}', 'Case row-queued.', true, NULL, NULL, '66412cf50c7696d4d054551b0', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:23:30.630563+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_sources VALUES ('66412cf1b8a36c1b64888d81c', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:27.664135+00');
INSERT INTO public.runward_sources VALUES ('66412cf3035d7df7373af6afe', 'S1', 4, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:28.573934+00');
INSERT INTO public.runward_sources VALUES ('66412cf33dcd38ed4f390c5b3', 'S1', 3, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:28.806677+00');
INSERT INTO public.runward_sources VALUES ('66412cf35b32eec34dd9c32da', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:28.806677+00');
INSERT INTO public.runward_sources VALUES ('66412cf35b32eec34dd9c32da', 'S2', 4, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 09:23:28.91595+00');
INSERT INTO public.runward_sources VALUES ('66412cf374575afe6946ab245', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:28.806677+00');
INSERT INTO public.runward_sources VALUES ('66412cf374575afe6946ab245', 'S2', 0, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 09:23:28.91595+00');
INSERT INTO public.runward_sources VALUES ('66412cf3a9950f120c9f7662a', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:29.240781+00');
INSERT INTO public.runward_sources VALUES ('66412cf3c1664f06488debbd8', 'S1', 2, NULL, NULL, NULL, NULL, false, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', 'notify', '2027-01-02 09:23:29.356097+00');
INSERT INTO public.runward_sources VALUES ('66412cf3e60f6c09e4ffbadbe', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:29.46514+00');
INSERT INTO public.runward_sources VALUES ('66412cf408bfec1f57353b801', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:29.782978+00');
INSERT INTO public.runward_sources VALUES ('66412cf46b79550c45742a506', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:30.242174+00');
INSERT INTO public.runward_sources VALUES ('66412cf46b796d1ce62460c3c', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:30.242494+00');
INSERT INTO public.runward_sources VALUES ('66412cf4bd3a2c576dd55b387', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:30.429494+00');
INSERT INTO public.runward_sources VALUES ('66412cf4c539905a639188c9e', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 09:23:30.440225+00');
INSERT INTO public.runward_steps VALUES ('66412cf1b8a36c1b64888d81c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 358, 0, 7, 0, false, 1, 2, 372000000, '2027-01-02 09:23:27.625039+00', 38, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fec10bbd4d0c84","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf1b8a36c1b64888d81c', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:27.664135+00', 26, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf1b8a36c1b64888d81c', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 09:23:27.710168+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe19c52ca08683","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf1b8a36c1b64888d81c', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:27.71601+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf24d5eb88c4f00da8e4', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 5, 0, false, 1, 2, 369000000, '2027-01-02 09:23:27.80878+00', 12, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe3df4a38f446f","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf24d5eb88c4f00da8e4', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:27.820868+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf265db6b9658baf1ccf', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 09:23:27.913765+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fecfe52d9405f4","name":"refund","arguments":{"amount":10}},{"id":"call_0e0ae1fe8aaf63898c12","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf265db6b9658baf1ccf', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:27.919039+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf265db6b9658baf1ccf', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:27.919603+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf282823d89a5451fae7', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 09:23:28.017655+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fefe0f25da08cc","name":"refund","arguments":{"amount":10}},{"id":"call_0e0ae1fe069d95316f7e","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf282823d89a5451fae7', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.02265+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf282823d89a5451fae7', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.023086+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf294b6c67220fd0d3bc', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:23:28.123262+00', 4, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe8d1a1a8d9b30","name":"refund","arguments":{"amount":10}},{"id":"call_0e0ae1fe945c24523497","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf294b6c67220fd0d3bc', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.12733+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf2b3dd25a3be6ea94b7', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 09:23:28.227093+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fef2753945e408","name":"refund","arguments":{"amount":10}},{"id":"call_0e0ae1fe693a15c8329d","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf2b3dd25a3be6ea94b7', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.232298+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf2cc238bd2e51b7f1f6', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:23:28.333935+00', 4, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe32687f76ab29","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf2cc238bd2e51b7f1f6', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.338289+00', 7, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf2e99257e329462ec79', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 2, 0, false, 1, 2, 366000000, '2027-01-02 09:23:28.444989+00', 3, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe8ecf7942ad95","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf2e99257e329462ec79', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.448255+00', 6, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 1, 0, 0, 1, 1, 'model', 'router', 'route', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 92, 0, 2, 0, false, 1, 2, 96000000, '2027-01-02 09:23:28.557569+00', 6, false, false, '{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 2, 0, 0, 2, 1, 'route', 'clerk', 'model', NULL, 'ok', 'null', NULL, 'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.564504+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:23:28.568453+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fea5c024427556","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.573934+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 09:23:28.581075+00', 2, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fee02eb038ebde","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf322d4535d8f55cd658', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:23:28.668394+00', 6, false, false, '{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf322d4535d8f55cd658', 2, 1, 0, 1, 1, 'model', 'auditor', 'audit', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 176, 0, 16, 0, false, 1, 2, 208000000, '2027-01-02 09:23:28.682529+00', 11, false, false, '{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf322d4535d8f55cd658', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 411, 0, 5, 0, false, 1, 2, 421000000, '2027-01-02 09:23:28.698045+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feda12565eb7fe","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf33dcd38ed4f390c5b3', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 6, 0, false, 1, 2, 447000000, '2027-01-02 09:23:28.816176+00', 10, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf35b32eec34dd9c32da', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 496, 0, 6, 0, false, 1, 2, 508000000, '2027-01-02 09:23:28.925956+00', 7, false, false, '{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf374575afe6946ab245', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'c09e870014d55c090ca99c79f4940e1e3fb226b372ef3df135f114ce19c2939b', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.021868+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf374575afe6946ab245', 2, 0, 2, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '0e923e773b0366ae69fc39e412a358e86577ce7d7f2fafa8ae9f01c53350a1c5', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.021912+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf374575afe6946ab245', 3, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.021925+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf374575afe6946ab245', 4, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 480, 0, 5, 0, false, 1, 2, 490000000, '2027-01-02 09:23:29.04228+00', 3, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fed49ce670c3b7","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf391e711e5519b65c8e', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 09:23:29.133448+00', 5, false, false, '{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3a9950f120c9f7662a', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.240781+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3c1664f06488debbd8', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 09:23:29.344865+00', 11, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe508c63a756ea","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3c1664f06488debbd8', 2, 1, 1, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.356097+00', 17, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3c1664f06488debbd8', 3, 2, 0, 0, 1, 'model', 'default', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 457, 0, 2, 0, false, 1, 2, 461000000, '2027-01-02 09:23:29.380366+00', 6, false, false, '{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 435, 0, 7, 0, false, 1, 2, 449000000, '2027-01-02 09:23:29.490942+00', 11, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.530061+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.782978+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.806147+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3035d7df7373af6afe', 6, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.583758+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf322d4535d8f55cd658', 3, 1, 0, 2, 1, 'review', 'audit', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.674378+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf322d4535d8f55cd658', 5, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.703083+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf33dcd38ed4f390c5b3', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.793462+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf33dcd38ed4f390c5b3', 2, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:23:28.80091+00', 5, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe5e5b444d0078","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf33dcd38ed4f390c5b3', 3, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.806677+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf35b32eec34dd9c32da', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'c09e870014d55c090ca99c79f4940e1e3fb226b372ef3df135f114ce19c2939b', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.905953+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf35b32eec34dd9c32da', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.906003+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf35b32eec34dd9c32da', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 420, 0, 7, 0, false, 1, 2, 434000000, '2027-01-02 09:23:28.911546+00', 4, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feafd9ab7fb504","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf35b32eec34dd9c32da', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, false, '{"fingerprint":"01570e59f1679df7f626e703"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:28.91595+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf374575afe6946ab245', 5, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.048355+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf391e711e5519b65c8e', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.138793+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3a9950f120c9f7662a', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 09:23:29.233608+00', 7, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feab74847a6bad","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3a9950f120c9f7662a', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 09:23:29.254421+00', 4, false, false, '{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3a9950f120c9f7662a', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.258745+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:23:29.453157+00', 12, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe281580d1e36e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.46514+00', 10, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.501875+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 439, 0, 7, 0, false, 1, 2, 453000000, '2027-01-02 09:23:29.802104+00', 4, false, false, '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 509, 0, 5, 0, false, 1, 2, 519000000, '2027-01-02 09:23:29.816792+00', 9, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fee41ce6ac932b","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf3e60f6c09e4ffbadbe', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 506, 0, 5, 0, false, 1, 2, 516000000, '2027-01-02 09:23:29.513987+00', 16, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feb9dcdf183f2f","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 363, 0, 7, 0, false, 1, 2, 377000000, '2027-01-02 09:23:29.771346+00', 11, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe5f17b491f0e3","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf408bfec1f57353b801', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:29.826555+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf46b79550c45742a506', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:23:30.230331+00', 11, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feb3793e091202","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf46b796d1ce62460c3c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 09:23:30.2304+00', 12, false, false, '{"text":"","calls":[{"id":"call_0e0ae1feafd706a065a9","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf46b79550c45742a506', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.242174+00', 19, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf46b796d1ce62460c3c', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.242494+00', 19, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf46b796d1ce62460c3c', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 571, 0, 4096, 0, true, 1, 2, 8763000000, '2027-01-02 09:23:30.278403+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf46b79550c45742a506', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 436, 0, 6, 0, false, 1, 2, 448000000, '2027-01-02 09:23:30.270822+00', 14, false, false, '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf4bd3a2c576dd55b387', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 7, 0, false, 1, 2, 375000000, '2027-01-02 09:23:30.416369+00', 13, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe48d6827ae390","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf4c1a417c107cf5b5b3', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 362, 0, 3, 0, false, 1, 2, 368000000, '2027-01-02 09:23:30.416416+00', 18, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe9e672b52c23d","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf4c1a417c107cf5b5b3', 2, 1, 1, 0, 1, 'tool', 'reserve', NULL, 'idempotent', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"e7724b0d3b35a4b52edd4138"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.435013+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf4c15c9e4f5bc6e7b20', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 361, 0, 2, 0, false, 1, 2, 365000000, '2027-01-02 09:23:30.416404+00', 19, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe567805305381","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf4c15c9e4f5bc6e7b20', 2, 1, 1, 0, 1, 'tool', 'ship', NULL, 'write', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"ab9affcde55d86ff32e13d78"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.435285+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf4c539905a639188c9e', 1, 1, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 09:23:30.425129+00', 15, false, false, '{"text":"","calls":[{"id":"call_0e0ae1fe9ddc00f10e09","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66412cf4bd3a2c576dd55b387', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.429494+00', 18, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf4bd3a2c576dd55b387', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 572, 0, 4096, 0, true, 1, 2, 8764000000, '2027-01-02 09:23:30.457309+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf4c539905a639188c9e', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:23:30.440225+00', 21, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66412cf4c539905a639188c9e', 3, 2, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'error', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798881830.478718}}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 09:23:30.467476+00', 11, false, false, '{"error":"throttled","message":"The model busy at http://127.0.0.1:39105/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
INSERT INTO public.runward_texts VALUES ('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', '{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', 'clerk');
INSERT INTO public.runward_texts VALUES ('c09e870014d55c090ca99c79f4940e1e3fb226b372ef3df135f114ce19c2939b', '{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798881808.806677,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', '{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('0e923e773b0366ae69fc39e412a358e86577ce7d7f2fafa8ae9f01c53350a1c5', '{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798881808.91595,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', '{"notified":true}');
INSERT INTO public.runward_version VALUES ('0002');
INSERT INTO public.runward_waits VALUES ('66412cf2492b6d967e3cfbf0f', '66412cf1b8a36c1b64888d81c', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:27.733425+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf27aeeb179b63dfac16', '66412cf265db6b9658baf1ccf', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:27.937258+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf291613f3317243b3d7', '66412cf282823d89a5451fae7', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:28.029202+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf2ab39536c0a2a3617e', '66412cf294b6c67220fd0d3bc', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:28.135058+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf2c5281cb313921c4d6', '66412cf2b3dd25a3be6ea94b7', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:28.241278+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf2e14e82bc491f89b67', '66412cf2cc238bd2e51b7f1f6', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 09:23:28.356581+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf2fa58c583ade47d25b', '66412cf2e99257e329462ec79', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 09:23:28.459145+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf31ccf74c54f666dcb0', '66412cf3035d7df7373af6afe', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:28.600309+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf3368e0e645c4504e93', '66412cf322d4535d8f55cd658', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:28.705759+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf38ec038328f97a0b1a', '66412cf374575afe6946ab245', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:29.067009+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf3a22b3b001f919de3d', '66412cf391e711e5519b65c8e', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:29.146544+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf3bece23bd001e602a8', '66412cf3a9950f120c9f7662a', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:29.26384+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf4014b70f1d0acab959', '66412cf3e60f6c09e4ffbadbe', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:29.53618+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf449dc26783bea40968', '66412cf408bfec1f57353b801', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:23:29.833408+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf27aec3eee82c1c4acf', '66412cf265db6b9658baf1ccf', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 09:23:27.937216+00', NULL, 'ann', '2027-01-02 09:23:29.868096+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf2915f7128b59acf53b', '66412cf282823d89a5451fae7', 2, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 09:23:28.029173+00', NULL, 'ann', '2027-01-02 09:23:29.902016+00', 'Too little.', 'Too little.', NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66412cf26040e1f0df12b1e72', '66412cf24d5eb88c4f00da8e4', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 09:23:27.827979+00', NULL, 'ann', '2027-01-02 09:23:30.577645+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_workers VALUES ('vm:25091:82a3ac', '{"822b33ad87c148a0":[]}', 1798881819.0574534);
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
CREATE INDEX runward_steps_result ON public.runward_steps USING btree (substr((result_sha256)::text, 1, 7)) WHERE (result_sha256 IS NOT NULL);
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
