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
    declined_by character varying DEFAULT ''::character varying NOT NULL,
    declined_at double precision DEFAULT '0'::double precision NOT NULL,
    parent character varying,
    root character varying,
    ancestors character varying,
    fork_of character varying,
    handover character varying,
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
    inherited boolean NOT NULL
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
    value_is_text boolean NOT NULL,
    origin character varying NOT NULL,
    source character varying,
    untrusted boolean NOT NULL,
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
    id character varying NOT NULL,
    run_id character varying NOT NULL,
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
    not_before double precision NOT NULL,
    trace_parent character varying,
    declined_by character varying DEFAULT ''::character varying NOT NULL,
    declined_at double precision DEFAULT '0'::double precision NOT NULL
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
    alive_until double precision NOT NULL,
    secrets character varying NOT NULL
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
    t.content AS result,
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
INSERT INTO public.runward_arguments VALUES ('66411c4d3df7e323bc2ffce88', 4, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4d85a5071dfb79cb11b', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4d9d1009a9f1f254fc2', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4d9d1009a9f1f254fc2', 3, 1, 'amount', '20', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4db742d24c5e62fb5a4', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4db742d24c5e62fb5a4', 3, 1, 'amount', '20', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4dcda1e5b29edf41574', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4de1d84576e50ce0879', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4e1bc904b674f40ef74', 6, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4e3e71c796a8efa769f', 5, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4e8654cfaea0a1cb2c3', 5, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4e95fad95805aacd201', 2, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4eb06856e6013b9fb25', 4, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4ee31dbca21a41c6ac1', 6, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66411c4f33fa99564c8c56984', 6, 1, 'amount', '10', false, 'model', NULL, true, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 1000000, NULL, 'e7621c4fb156dd38e38a', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('66411c4e54875060cb625f465', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('66411c4e6b105a7db20fe6c96', 1, 'It ships on Monday', 'S2', 'find_order', 'S2', NULL, '{"order_id":"B2","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('66411c4f59fa0cd044ea890ae', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('66411c4d3df7e323bc2ffce88', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4d85a5071dfb79cb11b', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4d9d1009a9f1f254fc2', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4d9d1009a9f1f254fc2', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4db742d24c5e62fb5a4', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4db742d24c5e62fb5a4', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4dcda1e5b29edf41574', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4de1d84576e50ce0879', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4e1bc904b674f40ef74', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4e3e71c796a8efa769f', 1, 'auditor', 'audit_findings', 'deny', 'Make the refund first.');
INSERT INTO public.runward_decisions VALUES ('66411c4e3e71c796a8efa769f', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4e8654cfaea0a1cb2c3', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4e95fad95805aacd201', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4eb06856e6013b9fb25', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4ec9b44e51a30e25c9b', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('66411c4ee31dbca21a41c6ac1', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('66411c4ee31dbca21a41c6ac1', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('66411c4f33fa99564c8c56984', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO public.runward_decisions VALUES ('66411c4f33fa99564c8c56984', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_ledgers VALUES ('["model","router"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","auditor"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 1798877342.1254458);
INSERT INTO public.runward_ledgers VALUES ('["admission",""]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"]', 734, 748000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","busy"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 368, 375000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('66411c4d6e2a0ad87cf5f267b', '["model","default"]', '66411c4d3df7e323bc2ffce88', 1, 365, 372000000, true, 1798877400.9148815, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4d7929512c5ed5e0151', '["model","default"]', '66411c4d3df7e323bc2ffce88', 1, 440, 445000000, true, 1798877400.9530911, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4d9275a3e023c8396ed', '["model","default"]', '66411c4d85a5071dfb79cb11b', 1, 364, 369000000, true, 1798877401.0547163, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4dabb21082f37fb3aed', '["model","default"]', '66411c4d9d1009a9f1f254fc2', 1, 372, 382000000, true, 1798877401.1576416, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4dc421b23f1841011c3', '["model","default"]', '66411c4db742d24c5e62fb5a4', 1, 372, 382000000, true, 1798877401.257178, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ddd2627b04b341ca55', '["model","default"]', '66411c4dcda1e5b29edf41574', 1, 367, 374000000, true, 1798877401.359543, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4de3f974f4fd4fd435d', '["model","default"]', '66411c4de1d84576e50ce0879', 1, 369, 376000000, true, 1798877401.3926039, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4df7d1449b9f8fcce83', '["model","default"]', '66411c4ded2118ab966300280', 1, 361, 363000000, true, 1798877401.4688056, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e1151719e5c66e0844', '["model","default"]', '66411c4e020276de204a19828', 1, 364, 366000000, true, 1798877401.5736983, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e2aca7bd13f1a1c6f3', '["model","router"]', '66411c4e1bc904b674f40ef74', 1, 94, 96000000, true, 1798877401.677153, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e2cb80880451583b8d', '["model","default"]', '66411c4e1bc904b674f40ef74', 1, 366, 373000000, true, 1798877401.6855736, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e3191c9ba9278d2e57', '["model","default"]', '66411c4e1bc904b674f40ef74', 1, 440, 445000000, true, 1798877401.7133641, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e43ac1f18610739730', '["model","default"]', '66411c4e3e71c796a8efa769f', 1, 361, 363000000, true, 1798877401.7791836, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e456ec38514901b4a4', '["model","auditor"]', '66411c4e3e71c796a8efa769f', 1, 192, 208000000, true, 1798877401.7883685, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e486397e4503889018', '["model","default"]', '66411c4e3e71c796a8efa769f', 1, 416, 421000000, true, 1798877401.800079, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e5e207673f2dcfd604', '["model","default"]', '66411c4e54875060cb625f465', 1, 366, 373000000, true, 1798877401.8912017, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e62436d0f3d00577bd', '["model","default"]', '66411c4e54875060cb625f465', 1, 441, 447000000, true, 1798877401.9070528, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e78bae7de7b9311289', '["model","default"]', '66411c4e6b105a7db20fe6c96', 1, 427, 434000000, true, 1798877402.002201, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e7ceb05b24888574a2', '["model","default"]', '66411c4e6b105a7db20fe6c96', 1, 502, 508000000, true, 1798877402.0145602, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4e909db1c91d192d669', '["model","default"]', '66411c4e8654cfaea0a1cb2c3', 1, 485, 490000000, true, 1798877402.0948644, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ea77853c3ad4656c16', '["model","default"]', '66411c4e95fad95805aacd201', 1, 120, 140000000, true, 1798877402.1910255, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ec0b5d4ad920b5daa8', '["model","default"]', '66411c4eb06856e6013b9fb25', 1, 369, 376000000, true, 1798877402.2919655, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ec44162355b957e28c', '["model","default"]', '66411c4eb06856e6013b9fb25', 1, 120, 140000000, true, 1798877402.3088558, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ed9ef1036382edac2e', '["model","default"]', '66411c4ec9b44e51a30e25c9b', 1, 361, 363000000, true, 1798877402.3946667, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ede24cea471c40acd7', '["model","default"]', '66411c4ec9b44e51a30e25c9b', 1, 459, 461000000, true, 1798877402.413726, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ef1d1f587c9b403ee8', '["model","default"]', '66411c4ee31dbca21a41c6ac1', 1, 366, 373000000, true, 1798877402.4926653, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ef43dfd568f799fedf', '["model","default"]', '66411c4ee31dbca21a41c6ac1', 1, 442, 449000000, true, 1798877402.5043929, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4ef753211012a87a146', '["model","default"]', '66411c4ee31dbca21a41c6ac1', 1, 511, 516000000, true, 1798877402.7293663, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4f3ca108f78f1b56d6b', '["model","default"]', '66411c4f33fa99564c8c56984', 1, 370, 377000000, true, 1798877402.798878, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4f3ee2e0fb70b5480b9', '["model","default"]', '66411c4f33fa99564c8c56984', 1, 446, 453000000, true, 1798877402.8094697, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4f40ed21778cc48e46a', '["model","default"]', '66411c4f33fa99564c8c56984', 1, 514, 519000000, true, 1798877402.821854, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fa75ef43783126958c', '["batch","","rows"]', '66411c4f59fa1d149b7cdaa92', 1, 4667, 8763000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fa75ef43783126958c', '["model","default"]', '66411c4f59fa1d149b7cdaa92', 1, 4667, 8763000000, false, 1798877403.2397072, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fb9ae04d55d349d4f0', '["model","busy"]', '66411c4fb3d046f323a711ffb', 1, 366, 373000000, true, 1798877403.311865, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4f7066c785c570fe9c9', '["model","default"]', '66411c4f59fa0cd044ea890ae', 1, 367, 374000000, true, 1798877403.2204368, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fbd20a2a085e21fb0b', '["tenant","acme","2027-01-02"]', '66411c4fb1e1da15210a9325c', 1, 4668, 8764000000, false, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4f7074da9958e759c6b', '["model","default"]', '66411c4f59fa1d149b7cdaa92', 1, 367, 374000000, true, 1798877403.2204597, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fa65b8d87096664ee6', '["batch","","rows"]', '66411c4f59fa0cd044ea890ae', 1, 442, 448000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fa65b8d87096664ee6', '["model","default"]', '66411c4f59fa0cd044ea890ae', 1, 442, 448000000, true, 1798877403.2337182, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fb8b976b0386ff2ff0', '["model","default"]', '66411c4fb1e1da15210a9325c', 1, 368, 375000000, true, 1798877403.3077698, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fb89f922c1001a40b0', '["model","default"]', '66411c4fb30344d7c4a78b9f0', 1, 363, 365000000, true, 1798877403.307785, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fb8ab8440cb6a38103', '["model","default"]', '66411c4fb3515b85d2c8596f1', 1, 365, 368000000, true, 1798877403.307797, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fbd20a2a085e21fb0b', '["model","default"]', '66411c4fb1e1da15210a9325c', 1, 4668, 8764000000, false, 1798877403.3271227, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66411c4fbe9d9a55c9b5dee78', '["model","busy"]', '66411c4fb3d046f323a711ffb', 1, 0, 0, true, 1798877403.333832, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4dcda1e5b29edf41574', '{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken', NULL, '{}', 'Case overtaken.', true, NULL, NULL, '66411c4dcda1e5b29edf41574', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 360, 7, 374000000, 0.004994930000066233, '2027-01-02 08:09:00.293686+00', '2027-01-02 08:09:00.35582+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4d3df7e323bc2ffce88', '{"agent":"clerk","input":"Case held.","key":"held"}', 'clerk', '493402c2129363af', '', '', NULL, 'held', NULL, '{}', 'Case held.', true, NULL, NULL, '66411c4d3df7e323bc2ffce88', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 793, 12, 817000000, 0.03622079399974609, '2027-01-02 08:08:59.705239+00', '2027-01-02 08:08:59.890955+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e1bc904b674f40ef74', '{"agent":"desk","input":"Case routed.","key":"routed"}', 'desk', 'fbbfac77a38326dc', '', '', NULL, 'routed', NULL, '{}', 'Case routed.', true, NULL, NULL, '66411c4e1bc904b674f40ef74', false, NULL, NULL, false, 'clerk', NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 886, 14, 914000000, 0.0280802710003627, '2027-01-02 08:09:00.613796+00', '2027-01-02 08:09:00.670029+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4de1d84576e50ce0879', '{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken-to-reject', NULL, '{}', 'Case overtaken-to-reject.', true, NULL, NULL, '66411c4de1d84576e50ce0879', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 7, 376000000, 0.00657910799873207, '2027-01-02 08:09:00.376468+00', '2027-01-02 08:09:00.382771+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e020276de204a19828', '{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown-to-run-again', NULL, '{}', 'Case unknown-to-run-again.', true, NULL, NULL, '66411c4e020276de204a19828', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 2, 366000000, 0.015706776999650174, '2027-01-02 08:09:00.508215+00', '2027-01-02 08:09:00.569071+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4ded2118ab966300280', '{"agent":"clerk","input":"Case unknown.","key":"unknown"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown', NULL, '{}', 'Case unknown.', true, NULL, NULL, '66411c4ded2118ab966300280', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 2, 363000000, 0.01821570799984329, '2027-01-02 08:09:00.422688+00', '2027-01-02 08:09:00.46504+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e8654cfaea0a1cb2c3', '{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-3', 'chat', '{}', 'Case turn-3.', true, NULL, NULL, '66411c4e8654cfaea0a1cb2c3', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 480, 5, 490000000, 0.013738830999500351, '2027-01-02 08:09:01.050208+00', '2027-01-02 08:09:01.082191+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e6b105a7db20fe6c96', '{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-2', 'chat', '{}', 'Case turn-2.', true, NULL, NULL, '66411c4e6b105a7db20fe6c96', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S2].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 916, 13, 942000000, 0.025718658000187133, '2027-01-02 08:09:00.938526+00', '2027-01-02 08:09:00.97998+00', '2027-01-02 08:09:01.025495+00', '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e54875060cb625f465', '{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-1', 'chat', '{}', 'Case turn-1.', true, NULL, NULL, '66411c4e54875060cb625f465', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 794, 13, 820000000, 0.022691494999889983, '2027-01-02 08:09:00.846219+00', '2027-01-02 08:09:00.878777+00', '2027-01-02 08:09:00.917652+00', '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e3e71c796a8efa769f', '{"agent":"audited","input":"Case audited.","key":"audited"}', 'audited', '18f901cad46c7ae7', '', '', NULL, 'audited', NULL, '{}', 'Case audited.', true, NULL, NULL, '66411c4e3e71c796a8efa769f', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 946, 23, 992000000, 0.020998659998440417, '2027-01-02 08:09:00.75576+00', '2027-01-02 08:09:00.774206+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4d9d1009a9f1f254fc2', '{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-approved', NULL, '{}', 'Case one-of-two-approved.', true, NULL, NULL, '66411c4d9d1009a9f1f254fc2', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.009295051999288262, '2027-01-02 08:09:00.094741+00', '2027-01-02 08:09:00.151188+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4db742d24c5e62fb5a4', '{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-rejected', NULL, '{}', 'Case one-of-two-rejected.', true, NULL, NULL, '66411c4db742d24c5e62fb5a4', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.009654920000684797, '2027-01-02 08:09:00.202049+00', '2027-01-02 08:09:00.253305+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4e95fad95805aacd201', '{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}', 'clerk', '493402c2129363af', '', '', NULL, 'done-with-a-write', NULL, '{}', 'Case done-with-a-write.', true, NULL, NULL, '66411c4e95fad95805aacd201', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 100, 20, 140000000, 0.00470973400024377, '2027-01-02 08:09:01.11434+00', '2027-01-02 08:09:01.184115+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4d85a5071dfb79cb11b', '{"agent":"clerk","input":"Case approved.","key":"approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'approved', NULL, '{}', 'Case approved.', true, NULL, NULL, '66411c4d85a5071dfb79cb11b', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 5, 369000000, 0.006054520000361663, '2027-01-02 08:08:59.998816+00', '2027-01-02 08:09:00.049075+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4eb06856e6013b9fb25', '{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused-with-a-write', NULL, '{}', 'Case refused-with-a-write.', true, NULL, NULL, '66411c4eb06856e6013b9fb25', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 462, 27, 516000000, 0.015569737000078021, '2027-01-02 08:09:01.222549+00', '2027-01-02 08:09:01.28576+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fb1e1da15210a9325c', '{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}', 'clerk', '493402c2129363af', 'acme', '', NULL, 'model-started', NULL, '{}', 'Case model-started.', true, NULL, NULL, '66411c4fb1e1da15210a9325c', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["acme",""]', 0, 1, 'vm:13363:e7b693', 1798877348.3343477, 0, 0, 929, 942000000, 1, 1, 933, 4103, 9139000000, 0.016026612999667122, '2027-01-02 08:09:02.277161+00', '2027-01-02 08:09:02.30364+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fb3d046f323a711ffb', '{"agent":"patient","input":"Case throttled.","key":"throttled"}', 'patient', '967ea5e4588d0558', '', '', NULL, 'throttled', NULL, '{}', 'Case throttled.', true, NULL, NULL, '66411c4fb3d046f323a711ffb', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 1798877362.3404417, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 7, 373000000, 0.01978489900011482, '2027-01-02 08:09:02.285069+00', '2027-01-02 08:09:02.303632+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fd61281e3983e17ee0', '{"agent":"clerk","input":"Case queued.","key":"queued"}', 'clerk', '493402c2129363af', '', '', NULL, 'queued', NULL, '{}', 'Case queued.', true, NULL, NULL, '66411c4fd61281e3983e17ee0', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 08:09:02.4254+00', NULL, NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4f59fa1d149b7cdaa92', '{"agent":"clerk","input":"Case row-started.","key":"row-started"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-started', NULL, '{}', 'Case row-started.', true, NULL, NULL, '66411c4f59fa1d149b7cdaa92', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["","rows"]', 0, 1, 'vm:13363:e7b693', 1798877348.2436016, 0, 0, 929, 942000000, 1, 1, 931, 4103, 9137000000, 0.013040779000220937, '2027-01-02 08:09:01.917152+00', '2027-01-02 08:09:02.007596+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4ec9b44e51a30e25c9b', '{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}', 'clerk', '493402c2129363af', '', '', NULL, 'stopped', NULL, '{}', 'Case stopped.', true, NULL, NULL, '66411c4ec9b44e51a30e25c9b', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 816, 4, 824000000, 0.01875404200018238, '2027-01-02 08:09:01.326166+00', '2027-01-02 08:09:01.391458+00', '2027-01-02 08:09:01.421193+00', '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4f33fa99564c8c56984', '{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}', 'changing', 'b343a8eeeb377f1f', '', '', NULL, 'refused-by-old-checks', NULL, '{}', 'Case refused-by-old-checks.', true, NULL, NULL, '66411c4f33fa99564c8c56984', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1311, 19, 1349000000, 0.014979510000557639, '2027-01-02 08:09:01.761466+00', '2027-01-02 08:09:01.794092+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4f59fa0cd044ea890ae', '{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-ended', NULL, '{}', 'Case row-ended.', true, NULL, NULL, '66411c4f59fa0cd044ea890ae', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["","rows"]', 0, 1, NULL, NULL, 0, 0, 929, 942000000, 2, 1, 796, 13, 822000000, 0.01792728899999929, '2027-01-02 08:09:01.917142+00', '2027-01-02 08:09:02.00757+00', '2027-01-02 08:09:02.246216+00', '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4ee31dbca21a41c6ac1', '{"agent":"strict","input":"Case refused.","key":"refused"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused', NULL, '{}', 'Case refused.', true, NULL, NULL, '66411c4ee31dbca21a41c6ac1', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1300, 19, 1338000000, 0.016525507999176625, '2027-01-02 08:09:01.430255+00', '2027-01-02 08:09:01.489075+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fdbd002a0240e191d1', '{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-queued', NULL, '{}', 'Case row-queued.', true, NULL, NULL, '66411c4fdbd002a0240e191d1', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 08:09:02.448944+00', NULL, NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fb3515b85d2c8596f1', '{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'idempotent-started', NULL, '{}', 'Case idempotent-started.', true, NULL, NULL, '66411c4fb3515b85d2c8596f1', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:13363:e7b693', 1798877348.320508, 0, 0, 0, 0, 1, 1, 362, 3, 368000000, 0.008494580999467871, '2027-01-02 08:09:02.283037+00', '2027-01-02 08:09:02.303622+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_runs VALUES ('66411c4fb30344d7c4a78b9f0', '{"agent":"clerk","input":"Case write-started.","key":"write-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'write-started', NULL, '{}', 'Case write-started.', true, NULL, NULL, '66411c4fb30344d7c4a78b9f0', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:13363:e7b693', 1798877348.3205082, 0, 0, 0, 0, 1, 1, 361, 2, 365000000, 0.00878213899977709, '2027-01-02 08:09:02.28179+00', '2027-01-02 08:09:02.303598+00', NULL, '', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_sources VALUES ('66411c4d3df7e323bc2ffce88', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:08:59.93465+00');
INSERT INTO public.runward_sources VALUES ('66411c4e1bc904b674f40ef74', 'S1', 4, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:00.697615+00');
INSERT INTO public.runward_sources VALUES ('66411c4e54875060cb625f465', 'S1', 3, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:00.896911+00');
INSERT INTO public.runward_sources VALUES ('66411c4e6b105a7db20fe6c96', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:00.896911+00');
INSERT INTO public.runward_sources VALUES ('66411c4e6b105a7db20fe6c96', 'S2', 4, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 08:09:01.008148+00');
INSERT INTO public.runward_sources VALUES ('66411c4e8654cfaea0a1cb2c3', 'S1', 0, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:00.896911+00');
INSERT INTO public.runward_sources VALUES ('66411c4e8654cfaea0a1cb2c3', 'S2', 0, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', 'find_order', '2027-01-02 08:09:01.008148+00');
INSERT INTO public.runward_sources VALUES ('66411c4eb06856e6013b9fb25', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:01.30003+00');
INSERT INTO public.runward_sources VALUES ('66411c4ec9b44e51a30e25c9b', 'S1', 2, NULL, NULL, NULL, NULL, false, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', 'notify', '2027-01-02 08:09:01.398835+00');
INSERT INTO public.runward_sources VALUES ('66411c4ee31dbca21a41c6ac1', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:01.497117+00');
INSERT INTO public.runward_sources VALUES ('66411c4f33fa99564c8c56984', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:01.802881+00');
INSERT INTO public.runward_sources VALUES ('66411c4f59fa0cd044ea890ae', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:02.225373+00');
INSERT INTO public.runward_sources VALUES ('66411c4f59fa1d149b7cdaa92', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:02.22594+00');
INSERT INTO public.runward_sources VALUES ('66411c4fb1e1da15210a9325c', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:02.31469+00');
INSERT INTO public.runward_sources VALUES ('66411c4fb3d046f323a711ffb', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', 'find_order', '2027-01-02 08:09:02.318981+00');
INSERT INTO public.runward_steps VALUES ('66411c4d3df7e323bc2ffce88', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'dd30464b99129cdd3c0f4cb9aa22ec693b52717e8c069fcd778bb84a4946d783', NULL, false, '{}', 358, 0, 7, 0, false, 1, 2, 372000000, '2027-01-02 08:08:59.917676+00', 16, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d3df7e323bc2ffce88', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:08:59.93465+00', 12, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d3df7e323bc2ffce88', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '15d83f3de1e7bb0b1541b33d46e667e158cb07425e4fd7f197e53baad00acb40', NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 08:08:59.954844+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d3df7e323bc2ffce88', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:08:59.958966+00', 1, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d85a5071dfb79cb11b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '2bcb94c106f8cf6197a18fd06d61860db6cfe0621be84a0600806f7d0e9cfd6e', NULL, false, '{}', 359, 0, 5, 0, false, 1, 2, 369000000, '2027-01-02 08:09:00.05648+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d85a5071dfb79cb11b', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.061051+00', 1, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d9d1009a9f1f254fc2', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '0952ec549c4039df7794242dec8d386ffc12bfbaef785aa51729557d4a9bb27d', NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 08:09:00.158698+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d9d1009a9f1f254fc2', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.165146+00', 1, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4d9d1009a9f1f254fc2', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.165835+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4db742d24c5e62fb5a4', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '54ec0728b21464bda1cf6dfd55aa8bd8a9e2a932193576488a1cc70e36c9ddda', NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2027-01-02 08:09:00.259474+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4db742d24c5e62fb5a4', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.266622+00', 2, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4db742d24c5e62fb5a4', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.268299+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4dcda1e5b29edf41574', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '2e642a4eb74e43d3c82a04fcd0c24066958afd7bb41f23bdb1b268aae2a0137a', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 08:09:00.360426+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4dcda1e5b29edf41574', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.364346+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4de1d84576e50ce0879', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'adc7d3e99c45e460deea019b9b7c49ad3ca87ec6f07c2b4444cd6b9c281572fe', NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 08:09:00.395564+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4de1d84576e50ce0879', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.40114+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ded2118ab966300280', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'f9035f92b5a3512979f0d2007abb34aa96883d42a6a9428ffc862e93d15078e5', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 08:09:00.470671+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ded2118ab966300280', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.475252+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e020276de204a19828', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'bc1455b6df45f1bf1f062477d99dd010b57dc2e3ab98affcaa0e7bee639cad29', NULL, false, '{}', 362, 0, 2, 0, false, 1, 2, 366000000, '2027-01-02 08:09:00.57465+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e020276de204a19828', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.577817+00', 10, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 1, 0, 0, 1, 1, 'model', 'router', 'route', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, '77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d', NULL, false, '{}', 92, 0, 2, 0, false, 1, 2, 96000000, '2027-01-02 08:09:00.67795+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 2, 0, 0, 2, 1, 'route', 'clerk', 'model', NULL, 'ok', 'null', NULL, 'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.682857+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'e05a28c9b648ac5a28206f81920d0562e61b31a50aee6cd84704eef4e05e0ada', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 08:09:00.687782+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '4978b15074aa9ac2417f5d2823e29bc2052f147a2e2e236b0ef878312170ee42', NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2027-01-02 08:09:00.716965+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e3e71c796a8efa769f', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 08:09:00.780028+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e3e71c796a8efa769f', 3, 1, 0, 2, 1, 'review', 'audit', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.783366+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e3e71c796a8efa769f', 5, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.813079+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e54875060cb625f465', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.885072+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e54875060cb625f465', 3, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.896911+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e6b105a7db20fe6c96', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '789f7f18d9fd8b50f0bfddf8442a73f7c8a68f6e9cd1948a9b60de4fac228916', NULL, false, '{}', 420, 0, 7, 0, false, 1, 2, 434000000, '2027-01-02 08:09:01.004714+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e8654cfaea0a1cb2c3', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'a3161b52a4eaf97dee6c04dda5464ab1f1412da00a7456b25e9a29c7ae9b6eb6', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.091756+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e8654cfaea0a1cb2c3', 2, 0, 2, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '0003c2e1a114fe90bb98d0e483854a8a5127234451ac1fadbf8b02e55389eeb9', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.091802+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e8654cfaea0a1cb2c3', 3, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.091817+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.697615+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e1bc904b674f40ef74', 6, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.72135+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e3e71c796a8efa769f', 2, 1, 0, 1, 1, 'model', 'auditor', 'audit', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, 'f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe', NULL, false, '{}', 176, 0, 16, 0, false, 1, 2, 208000000, '2027-01-02 08:09:00.792433+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e3e71c796a8efa769f', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'af22e1f3bd70f9df36806e905ba037d4e19b6325c94be9d38229db017cc2f784', NULL, false, '{}', 411, 0, 5, 0, false, 1, 2, 421000000, '2027-01-02 08:09:00.801372+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e54875060cb625f465', 2, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b4e15033013865ddbc4df03c1934c6146a6cc94120b42d072c9a38cf403220c7', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 08:09:00.892221+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e54875060cb625f465', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', NULL, false, '{}', 435, 0, 6, 0, false, 1, 2, 447000000, '2027-01-02 08:09:00.908834+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e6b105a7db20fe6c96', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'a3161b52a4eaf97dee6c04dda5464ab1f1412da00a7456b25e9a29c7ae9b6eb6', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.99384+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e6b105a7db20fe6c96', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:00.993901+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e6b105a7db20fe6c96', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, false, '{"fingerprint":"01570e59f1679df7f626e703"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.008148+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e6b105a7db20fe6c96', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed', NULL, false, '{}', 496, 0, 6, 0, false, 1, 2, 508000000, '2027-01-02 08:09:01.016921+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e8654cfaea0a1cb2c3', 4, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b5d6b6997ec7d9cc3863497cee6ab592b3c45a893b3e4237ccb7b9f0db5b5beb', NULL, false, '{}', 480, 0, 5, 0, false, 1, 2, 490000000, '2027-01-02 08:09:01.096366+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e8654cfaea0a1cb2c3', 5, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.100797+00', 1, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e95fad95805aacd201', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518', NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 08:09:01.198844+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4e95fad95805aacd201', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.202697+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4eb06856e6013b9fb25', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '02c528ce44756b95e694f8d5112997dae6e11a85b2c5ef50a044092e8782bbd4', NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2027-01-02 08:09:01.29312+00', 7, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4eb06856e6013b9fb25', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.30003+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4eb06856e6013b9fb25', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238', NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2027-01-02 08:09:01.310159+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4eb06856e6013b9fb25', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.313921+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ec9b44e51a30e25c9b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '8b2d14a4ae73504de709251b3dd08e5fd4d7023c3f1e24146b78ed331841e85b', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2027-01-02 08:09:01.395487+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ec9b44e51a30e25c9b', 2, 1, 1, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.398835+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ec9b44e51a30e25c9b', 3, 2, 0, 0, 1, 'model', 'default', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, '4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a', NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 457, 0, 2, 0, false, 1, 2, 461000000, '2027-01-02 08:09:01.415265+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6eb887baaef4cea3e6d40eddc621fb14f0729d1360a8df5cace6ec405c42ae50', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 08:09:01.49354+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.497117+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', NULL, false, '{}', 435, 0, 7, 0, false, 1, 2, 449000000, '2027-01-02 08:09:01.507868+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.802881+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.813598+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b382e7039959d65cac3aef46863897cdd31b3f8938c4d86232784786d0e88b42', NULL, false, '{}', 509, 0, 5, 0, false, 1, 2, 519000000, '2027-01-02 08:09:01.82333+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa0cd044ea890ae', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.225373+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa1d149b7cdaa92', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 571, 0, 4096, 0, true, 1, 2, 8763000000, '2027-01-02 08:09:02.240688+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb3d046f323a711ffb', 1, 1, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '61abcc912cb3cfbbf1f97fa42d8fc4c78279ecd0879e7d95a5d466a0398a1608', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2027-01-02 08:09:02.313762+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb1e1da15210a9325c', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.31469+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb3d046f323a711ffb', 3, 2, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'error', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '53a23c5e8dca78028dac1c8cac8542baf2eaa4452f90f95df2e88887f6eeae23', NULL, false, '{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798877362.3392031}}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 08:09:02.33539+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 4, 2, 0, 2, 1, 'review', 'answer', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.512074+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 5, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'e6b4705ec4f9a73ddc8b9e6763f0a0547a1acd20adcdfe9d63ea4885682a8007', NULL, false, '{}', 506, 0, 5, 0, false, 1, 2, 516000000, '2027-01-02 08:09:01.731218+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '0c19785d7fc1dc05efb669c4e392e88413517176cbf87f60fd538c67751fc278', NULL, false, '{}', 363, 0, 7, 0, false, 1, 2, 377000000, '2027-01-02 08:09:01.799676+00', 3, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa0cd044ea890ae', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '3b5c0d01435360b77d2c5b9795b1e85561dde8af944392879cdcf2a789feb37f', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 08:09:02.221475+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa1d149b7cdaa92', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '4cc5e04514ba0599c99ea33e1b22bc85f32218f5036482472428d05b6e2a1509', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2027-01-02 08:09:02.221555+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa1d149b7cdaa92', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.22594+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f59fa0cd044ea890ae', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', NULL, false, '{}', 436, 0, 6, 0, false, 1, 2, 448000000, '2027-01-02 08:09:02.235299+00', 7, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb1e1da15210a9325c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'ddd810e759cc37624a8b5b3e315c130cd72072ec95af75731e80c102227a537f', NULL, false, '{}', 361, 0, 7, 0, false, 1, 2, 375000000, '2027-01-02 08:09:02.308785+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb3515b85d2c8596f1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '0c330b232cdb9dcbf8bbe3b2e1ac50b16eb6790153b8e3639fe57db0dfb66901', NULL, false, '{}', 362, 0, 3, 0, false, 1, 2, 368000000, '2027-01-02 08:09:02.308835+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb3515b85d2c8596f1', 2, 1, 1, 0, 1, 'tool', 'reserve', NULL, 'idempotent', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"e7724b0d3b35a4b52edd4138"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.315005+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb30344d7c4a78b9f0', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'abb7f4b8f957c1af4d16ccafe565fe616a8c117c4d4388d4c18e9feebe7aaef7', NULL, false, '{}', 361, 0, 2, 0, false, 1, 2, 365000000, '2027-01-02 08:09:02.30882+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb30344d7c4a78b9f0', 2, 1, 1, 0, 1, 'tool', 'ship', NULL, 'write', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"ab9affcde55d86ff32e13d78"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.315292+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb3d046f323a711ffb', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:02.318981+00', 10, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4fb1e1da15210a9325c', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 572, 0, 4096, 0, true, 1, 2, 8764000000, '2027-01-02 08:09:02.330378+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4ee31dbca21a41c6ac1', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.734778+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', NULL, false, '{}', 439, 0, 7, 0, false, 1, 2, 453000000, '2027-01-02 08:09:01.811033+00', 2, false, false);
INSERT INTO public.runward_steps VALUES ('66411c4f33fa99564c8c56984', 6, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 08:09:01.827443+00', 0, false, false);
INSERT INTO public.runward_texts VALUES ('dd30464b99129cdd3c0f4cb9aa22ec693b52717e8c069fcd778bb84a4946d783', '{"text":"","calls":[{"id":"call_1cae44da1c908a91b7cc","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', '{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('15d83f3de1e7bb0b1541b33d46e667e158cb07425e4fd7f197e53baad00acb40', '{"text":"","calls":[{"id":"call_1cae44da5397630838f2","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('2bcb94c106f8cf6197a18fd06d61860db6cfe0621be84a0600806f7d0e9cfd6e', '{"text":"","calls":[{"id":"call_1cae44dabfd73a6d6dd7","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('0952ec549c4039df7794242dec8d386ffc12bfbaef785aa51729557d4a9bb27d', '{"text":"","calls":[{"id":"call_1cae44da1e60c8fe5593","name":"refund","arguments":{"amount":10}},{"id":"call_1cae44da7d1c97b22eaa","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('54ec0728b21464bda1cf6dfd55aa8bd8a9e2a932193576488a1cc70e36c9ddda', '{"text":"","calls":[{"id":"call_1cae44da145f229ea3fa","name":"refund","arguments":{"amount":10}},{"id":"call_1cae44da4e8b93facf4f","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('2e642a4eb74e43d3c82a04fcd0c24066958afd7bb41f23bdb1b268aae2a0137a', '{"text":"","calls":[{"id":"call_1cae44da41af0dde53bb","name":"refund","arguments":{"amount":10}},{"id":"call_1cae44daa1ba7deee4bb","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('adc7d3e99c45e460deea019b9b7c49ad3ca87ec6f07c2b4444cd6b9c281572fe', '{"text":"","calls":[{"id":"call_1cae44daa1d158d15275","name":"refund","arguments":{"amount":10}},{"id":"call_1cae44da06a286c9a4c4","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f9035f92b5a3512979f0d2007abb34aa96883d42a6a9428ffc862e93d15078e5', '{"text":"","calls":[{"id":"call_1cae44da62c2ab61035c","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('bc1455b6df45f1bf1f062477d99dd010b57dc2e3ab98affcaa0e7bee639cad29', '{"text":"","calls":[{"id":"call_1cae44dad13f9b22ea44","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d', '{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', 'clerk');
INSERT INTO public.runward_texts VALUES ('e05a28c9b648ac5a28206f81920d0562e61b31a50aee6cd84704eef4e05e0ada', '{"text":"","calls":[{"id":"call_1cae44daf66991d5fdd9","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('4978b15074aa9ac2417f5d2823e29bc2052f147a2e2e236b0ef878312170ee42', '{"text":"","calls":[{"id":"call_1cae44da70e8e1e5af30","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f', '{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe', '{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('af22e1f3bd70f9df36806e905ba037d4e19b6325c94be9d38229db017cc2f784', '{"text":"","calls":[{"id":"call_1cae44da977d4410f097","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('b4e15033013865ddbc4df03c1934c6146a6cc94120b42d072c9a38cf403220c7', '{"text":"","calls":[{"id":"call_1cae44da4a8769c436ab","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('a3161b52a4eaf97dee6c04dda5464ab1f1412da00a7456b25e9a29c7ae9b6eb6', '{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798877340.896911,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('789f7f18d9fd8b50f0bfddf8442a73f7c8a68f6e9cd1948a9b60de4fac228916', '{"text":"","calls":[{"id":"call_1cae44dad01bfc4e4a89","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', '{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed', '{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('0003c2e1a114fe90bb98d0e483854a8a5127234451ac1fadbf8b02e55389eeb9', '{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798877341.008148,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('b5d6b6997ec7d9cc3863497cee6ab592b3c45a893b3e4237ccb7b9f0db5b5beb', '{"text":"","calls":[{"id":"call_1cae44da2bed078f857f","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518', '{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('02c528ce44756b95e694f8d5112997dae6e11a85b2c5ef50a044092e8782bbd4', '{"text":"","calls":[{"id":"call_1cae44da88f5e416d3cb","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238', '{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('8b2d14a4ae73504de709251b3dd08e5fd4d7023c3f1e24146b78ed331841e85b', '{"text":"","calls":[{"id":"call_1cae44daec3eee266e89","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', '{"notified":true}');
INSERT INTO public.runward_texts VALUES ('4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a', '{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('6eb887baaef4cea3e6d40eddc621fb14f0729d1360a8df5cace6ec405c42ae50', '{"text":"","calls":[{"id":"call_1cae44da616da4edba97","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('e6b4705ec4f9a73ddc8b9e6763f0a0547a1acd20adcdfe9d63ea4885682a8007', '{"text":"","calls":[{"id":"call_1cae44daff7a55329ace","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('0c19785d7fc1dc05efb669c4e392e88413517176cbf87f60fd538c67751fc278', '{"text":"","calls":[{"id":"call_1cae44da8d1083458b6b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('b382e7039959d65cac3aef46863897cdd31b3f8938c4d86232784786d0e88b42', '{"text":"","calls":[{"id":"call_1cae44daaa5afb3d65e6","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('4cc5e04514ba0599c99ea33e1b22bc85f32218f5036482472428d05b6e2a1509', '{"text":"","calls":[{"id":"call_1cae44da8cb837b00255","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('61abcc912cb3cfbbf1f97fa42d8fc4c78279ecd0879e7d95a5d466a0398a1608', '{"text":"","calls":[{"id":"call_1cae44da323e0010690e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('3b5c0d01435360b77d2c5b9795b1e85561dde8af944392879cdcf2a789feb37f', '{"text":"","calls":[{"id":"call_1cae44da333f44ca0f15","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('0c330b232cdb9dcbf8bbe3b2e1ac50b16eb6790153b8e3639fe57db0dfb66901', '{"text":"","calls":[{"id":"call_1cae44da3edb9e35cf8a","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('abb7f4b8f957c1af4d16ccafe565fe616a8c117c4d4388d4c18e9feebe7aaef7', '{"text":"","calls":[{"id":"call_1cae44da70f1e1fec13c","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('ddd810e759cc37624a8b5b3e315c130cd72072ec95af75731e80c102227a537f', '{"text":"","calls":[{"id":"call_1cae44da8cd62e63917e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('53a23c5e8dca78028dac1c8cac8542baf2eaa4452f90f95df2e88887f6eeae23', '{"error":"throttled","message":"The model busy at http://127.0.0.1:36445/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
INSERT INTO public.runward_version VALUES ('0014');
INSERT INTO public.runward_waits VALUES ('66411c4d7dcfca5319b10db35', '66411c4d3df7e323bc2ffce88', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:08:59.966712+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4dafe112e4bec660d02', '66411c4d9d1009a9f1f254fc2', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.171792+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4dc89949bdcf1a3b2bb', '66411c4db742d24c5e62fb5a4', 3, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.273044+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4ddfb579b76457be28e', '66411c4dcda1e5b29edf41574', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.3677+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4de96b7515f0150f466', '66411c4de1d84576e50ce0879', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.407475+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4dfd7a1e2cc244b7ab9', '66411c4ded2118ab966300280', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 08:09:00.48963+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4e161dc721da523f9ef', '66411c4e020276de204a19828', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 08:09:00.590554+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4e377bc3fe7b14b9382', '66411c4e1bc904b674f40ef74', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.727226+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4e4d81305a1cb447fc3', '66411c4e3e71c796a8efa769f', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:00.817424+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4e938c9dde54e57baf6', '66411c4e8654cfaea0a1cb2c3', 5, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:01.104326+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4eac58068c23a86dc5d', '66411c4e95fad95805aacd201', 2, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:01.205886+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4ec7d266458757cf5c4', '66411c4eb06856e6013b9fb25', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:01.318435+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4f2e51638a53e8d1d74', '66411c4ee31dbca21a41c6ac1', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:01.73826+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4f44e1abf640229591e', '66411c4f33fa99564c8c56984', 6, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 08:09:01.83068+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4dafde6c9ad36400f38', '66411c4d9d1009a9f1f254fc2', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 08:09:00.171745+00', NULL, 'ann', '2027-01-02 08:09:01.861467+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4dc897035204c1824b0', '66411c4db742d24c5e62fb5a4', 2, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 08:09:00.273004+00', NULL, 'ann', '2027-01-02 08:09:01.878011+00', 'Too little.', 'Too little.', NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('66411c4d9655b29e9d593b6be', '66411c4d85a5071dfb79cb11b', 2, 'approval', 'approved', 'This call changes something.', '[]', '2027-01-02 08:09:00.067157+00', NULL, 'ann', '2027-01-02 08:09:02.416971+00', NULL, NULL, NULL, NULL, '{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_workers VALUES ('vm:13363:e7b693', 1798877351.4063668, '{"822b33ad87c148a0":[]}');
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
CREATE INDEX ix_runward_reservations_scope ON public.runward_reservations USING btree (scope);
CREATE INDEX ix_runward_run_files_sha256 ON public.runward_run_files USING btree (sha256);
CREATE INDEX runward_batch_calls_out ON public.runward_batch_calls USING btree (tenant) WHERE (status IS NULL);
CREATE INDEX runward_batch_calls_run ON public.runward_batch_calls USING btree (run_id);
CREATE INDEX runward_batch_calls_sent ON public.runward_batch_calls USING btree (provider_batch);
CREATE INDEX runward_deliveries_due ON public.runward_deliveries USING btree (destination, due_at) WHERE ((status)::text = 'pending'::text);
CREATE INDEX runward_deliveries_failed ON public.runward_deliveries USING btree (destination) WHERE ((status)::text = 'failed'::text);
CREATE INDEX runward_deliveries_run ON public.runward_deliveries USING btree (run_id);
CREATE INDEX runward_kept_signals_age ON public.runward_kept_signals USING btree (created_at);
CREATE INDEX runward_kept_signals_subject ON public.runward_kept_signals USING btree (subject, id);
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
