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
INSERT INTO public.runward_agent_versions VALUES ('cba8b3671c466433', '{"description":"","model":null,"summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{"helper":{"when":"Orders.","keywords":["order"],"patterns":[]}},"default_route":null,"delegates":{},"specialists":{"helper":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('148e7fff6449efbc', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('868bb6a55618d71b', '{"description":"","model":"mailing","summary_model":null,"instructions":"Help.","tools":["order","send_email"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('9163288a75ec843d', '{"description":"","model":"paying","summary_model":null,"instructions":"Help.","tools":["pay"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"none","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('848a6d6e0e81a727', '{"description":"","model":"leading","summary_model":null,"instructions":"Help.","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{"clerk":"Parcels."},"specialists":{},"delegated":{"clerk":{"description":"","model":"tracking","summary_model":null,"instructions":"Help.","tools":["print_label","track","ask_user"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"callers":[]}');
INSERT INTO public.runward_agent_versions VALUES ('e310e3c7cfed558d', '{"description":"","model":"tracking","summary_model":null,"instructions":"Help.","tools":["print_label","track","ask_user"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]}]}');
INSERT INTO public.runward_api_keys VALUES ('reader', '7bf9c792e25dbdff7029f8383bc97500661eb2a2e98042b91a109bc71995caee', 'acme', 'read', '2027-01-02 09:46:53.51961+00', NULL);
INSERT INTO public.runward_arguments VALUES ('6641322c69da5a29190d03cdf', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641322c69da5a29190d03cdf', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641322cd69cca892976e7acc', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641322cd69cca892976e7acc', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641322d7e1cea87fe29143dd', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641322d7e1cea87fe29143dd', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 100000, NULL, '26cd4f0cdad251bb0cd5', NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'nightly-20260301T020000Z', NULL, NULL, '26cd4f0cdad251bb0cd5', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('6641322bd1637c7e184f7d345', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641322c3292cbc50d9f82e93', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641322cd69cca892976e7acc', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":null}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('6641322bd1637c7e184f7d345', 5, 'tools', 'not_allowed', 'deny', '''unlisted'' is not one of this agent''s tools.');
INSERT INTO public.runward_decisions VALUES ('6641322bd1637c7e184f7d345', 6, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('6641322c3292cbc50d9f82e93', 3, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('6641322c69da5a29190d03cdf', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641322cd69cca892976e7acc', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641322cd69cca892976e7acc', 4, 'approval', 'rejected', 'deny', 'A person rejected this call.');
INSERT INTO public.runward_decisions VALUES ('6641322d586ae179263bbd705', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('6641322d7e1cea87fe29143dd', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_deliveries VALUES ('msg_6641322c1e8e49dbbed58183b', 'billing', '6641322bd1637c7e184f7d345', 'run.succeeded', '{"id":"msg_6641322c1e8e49dbbed58183b","type":"run.succeeded","timestamp":"2027-01-02T09:46:50.553618+00:00","data":{"id":"6641322bd1637c7e184f7d345","agent":"desk","key":"routed","tenant":"acme","user":"u1","conversation":"chat","batch":null,"retry_of":null,"parent":null,"fork_of":null,"rehearsal":false,"route":"helper","labels":{},"input":"My order?","status":"succeeded","reason":null,"detail":null,"output":"The total is 1200 [S1]. 已打包 for [redacted].","usage":{"rounds":2,"tool_calls":2,"input_tokens":512,"output_tokens":18,"usd":0.000548},"citations":[{"claim":"The total is 1200","source":"S1","tool":"order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"total\":1200,\"status\":\"packed\",\"owner\":\"u1\"}","verified":true,"page":null,"checked_by":"text"}],"approvals":[],"findings":[],"files":[],"created_at":"2027-01-02T09:46:50.237525Z","started_at":"2027-01-02T09:46:50.282477Z","finished_at":"2027-01-02T09:46:50.342181Z"}}', 'pending', 0, 1798883210.553618, NULL, '2027-01-02 09:46:50.553618+00', NULL);
INSERT INTO public.runward_files VALUES ('2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', '\x48656c6c6f2e');
INSERT INTO public.runward_files VALUES ('40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO public.runward_kept_signals VALUES ('6641322dc6c74f2b623b97c42', '', '["","P2"]', '{"town":"Ulm"}', 'carrier', '2027-01-02 09:46:52.29056+00');
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 530, 548000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tree","6641322dd0200e4db97a1588c",1,"tree_tokens"]', 743, 753000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('6641322bdf2f614aa14908d6a', '["model","default"]', '6641322bd1637c7e184f7d345', 1, 187, 192000000, true, 1798883271.3005013, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641322be66217eeef43541d8', '["model","default"]', '6641322bd1637c7e184f7d345', 1, 343, 356000000, true, 1798883271.3357394, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641322c46b25e5618e516aab', '["tenant","acme","2027-01-02"]', '6641322c3292cbc50d9f82e93', 1, 297, 310000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641322c46b25e5618e516aab', '["model","default"]', '6641322c3292cbc50d9f82e93', 1, 297, 310000000, true, 1798883271.7407753, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('6641322e1f00864dfceb4a8c5', '["tree","6641322dd0200e4db97a1588c",1,"tree_tokens"]', '6641322dd020100304f8b9e92', 2, 493, 502000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_run_files VALUES ('6641322dd0200e4db97a1588c', 0, 0, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', NULL, NULL, NULL);
INSERT INTO public.runward_run_files VALUES ('6641322dd020100304f8b9e92', 2, 0, '40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880', 'label.bin', 'application/octet-stream', 256);
INSERT INTO public.runward_runs VALUES ('6641322cd69cca892976e7acc', '{"agent":"mailer","input":"Please help.","key":"rejected"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'rejected', NULL, '{}', 'Please help.', true, NULL, NULL, '6641322cd69cca892976e7acc', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for a@example.com.', true, '["",""]', 0, 2, NULL, NULL, 0, 0, 0, 0, 3, 2, 945, 24, 993000000, 0.09327900299990688, '2027-01-02 09:46:51.307495+00', '2027-01-02 09:46:51.349705+00', '2027-01-02 09:46:51.735494+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322c69da5a29190d03cdf', '{"agent":"mailer","input":"Please help.","key":"held"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'held', NULL, '{}', 'Please help.', true, NULL, NULL, '6641322c69da5a29190d03cdf', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 548, 11, 570000000, 0.04657353800007513, '2027-01-02 09:46:50.862018+00', '2027-01-02 09:46:50.904786+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322bd1637c7e184f7d345', '{"agent":"desk","conversation":"chat","input":"My order?","key":"routed","tenant":"acme","user":"u1","webhook":"billing"}', 'desk', 'cba8b3671c466433', 'acme', '', 'u1', 'routed', 'chat', '{}', 'My order?', true, NULL, NULL, '6641322bd1637c7e184f7d345', false, NULL, 'billing', false, 'helper', NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798883240.2036433, 1, NULL, NULL, 0, 0, 200000, 5000000000000, 2, 2, 512, 18, 548000000, 0.022730314000000362, '2027-01-02 09:46:50.237525+00', '2027-01-02 09:46:50.282477+00', '2027-01-02 09:46:50.342181+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322c3292cbc50d9f82e93', '{"agent":"helper","conversation":"chat","input":{"follow":"up"},"key":"second-turn","labels":{"a":1},"tenant":"acme","user":"u1"}', 'helper', '148e7fff6449efbc', 'acme', '', 'u1', 'second-turn', 'chat', '{"a":1}', '{"follow":"up"}', false, NULL, NULL, '6641322c3292cbc50d9f82e93', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798883240.6023927, 1, NULL, NULL, 0, 0, 200000, 4999452000000, 1, 0, 284, 13, 310000000, 0.020603472999937367, '2027-01-02 09:46:50.63559+00', '2027-01-02 09:46:50.703608+00', '2027-01-02 09:46:50.765292+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322ca1efb6ac9c0dd2b9e', '{"agent":"payer","input":"Please help.","key":"unknown"}', 'payer', '9163288a75ec843d', '', '', NULL, 'unknown', NULL, '{}', 'Please help.', true, NULL, NULL, '6641322ca1efb6ac9c0dd2b9e', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 168, 2, 172000000, 0.05591625100009878, '2027-01-02 09:46:51.091737+00', '2027-01-02 09:46:51.120442+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322d586ae179263bbd705', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, NULL, '6641322d7e1cea87fe29143dd', '6641322d586ae179263bbd705', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', NULL, false, '["",""]', 1798883241.803929, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 585, 11, 607000000, 0.04053667900006985, '2027-01-02 09:46:51.839179+00', '2027-01-02 09:46:51.886816+00', '2027-01-02 09:46:51.936395+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322d7e1cea87fe29143dd', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, '6641322d586ae179263bbd705', NULL, '6641322d586ae179263bbd705', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 311, 9, 329000000, 0.04910578800013354, '2027-01-02 09:46:51.995881+00', '2027-01-02 09:46:52.11365+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322e3a07e3b4be42da71b', '{"agent":"helper","input":"Never mind."}', 'helper', '148e7fff6449efbc', '', '', NULL, NULL, NULL, '{}', 'Never mind.', true, NULL, NULL, '6641322e3a07e3b4be42da71b', false, NULL, NULL, false, NULL, NULL, 'cancelled', NULL, 'Cancelled by root.', NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:52.763284+00', NULL, '2027-01-02 09:46:52.789538+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322ee3ce25998078310c1', '{"agent": "helper"}', 'helper', NULL, '', '', NULL, NULL, NULL, '{}', '{"agent": "helper"}', true, NULL, NULL, '6641322ee3ce25998078310c1', false, NULL, NULL, false, NULL, NULL, 'failed', 'invalid_task', 'Invalid task: input is missing; add it.', NULL, true, '', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:53.458686+00', NULL, '2027-01-02 09:46:53.458686+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322dd020100304f8b9e92', '{"agent":"clerk","budget":{"rounds":10,"tokens":159788},"input":"Find the parcel."}', 'clerk', 'e310e3c7cfed558d', '', '', NULL, NULL, NULL, '{}', 'Find the parcel.', true, NULL, NULL, '6641322dd020100304f8b9e92', false, NULL, NULL, false, NULL, NULL, 'waiting', 'question', NULL, NULL, true, '["",""]', 100000000000, 2, NULL, NULL, 0, 0, 0, 0, 3, 3, 1217, 19, 1255000000, 0.09682808399975329, '2027-01-02 09:46:52.458861+00', '2027-01-02 09:46:52.483248+00', NULL, '6641322dd0200e4db97a1588c', '6641322dd0200e4db97a1588c', '6641322dd0200e4db97a1588c', NULL, '{"tainted_by":[{"source":"parent''s S1","tool":"file","url":"file:note.txt"}],"seen_urls":[],"written_by":["6641322dd0200e4db97a1588c",3],"ceilings":[{"run_id":"6641322dd0200e4db97a1588c","attempt":1,"tokens":159788,"usd":null}],"sent_before":[],"originals":[],"backtest":null}', '', 0);
INSERT INTO public.runward_runs VALUES ('6641322dd0200e4db97a1588c', '{"agent":"lead","files":[{"name":"note.txt","sha256":"2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7"}],"input":"Please help.","key":"tree"}', 'lead', '848a6d6e0e81a727', '', '', NULL, 'tree', NULL, '{}', 'Please help.', true, NULL, NULL, '6641322dd0200e4db97a1588c', false, NULL, NULL, false, NULL, NULL, 'waiting', 'question', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 254, 11, 276000000, 0.03470552199996746, '2027-01-02 09:46:52.329499+00', '2027-01-02 09:46:52.377809+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322e43d1603b01ab8da28', '{"agent":"helper","input":"Its worker died.","key":"running"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'running', NULL, '{}', 'Its worker died.', true, NULL, NULL, '6641322e43d1603b01ab8da28', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'worker', 1798883212.8327534, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:52.803371+00', '2027-01-02 09:46:52.832756+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322e4b8edcda818422799', '{"agent":"helper","input":"Still queued.","key":"queued"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'queued', NULL, '{}', 'Still queued.', true, NULL, NULL, '6641322e4b8edcda818422799', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:52.835072+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322e61ba9287595f28fad', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '6641322e61ba9287595f28fad', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:52.926135+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322e61baa84be8de5fc9a', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '6641322e61baa84be8de5fc9a', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:52.926168+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322eeb8396d86cfa46a28', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '6641322eeb8396d86cfa46a28', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:53.490299+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641322eeb83a6c54b5507058', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '6641322eeb83a6c54b5507058', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 09:46:53.490313+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_schedules VALUES ('nightly', '2026-03-01 02:00:00+00');
INSERT INTO public.runward_scores VALUES ('6641322dd0200e4db97a1588c', 'thumbs', 'support', 1, 'Quick.', '2027-01-02 09:46:52.75912+00');
INSERT INTO public.runward_sources VALUES ('6641322bd1637c7e184f7d345', 'S1', 4, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', 'order', '2027-01-02 09:46:50.315346+00');
INSERT INTO public.runward_sources VALUES ('6641322c3292cbc50d9f82e93', 'S1', 5, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', 'order', '2027-01-02 09:46:50.315346+00');
INSERT INTO public.runward_sources VALUES ('6641322c69da5a29190d03cdf', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 09:46:50.938903+00');
INSERT INTO public.runward_sources VALUES ('6641322cd69cca892976e7acc', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 09:46:51.368334+00');
INSERT INTO public.runward_sources VALUES ('6641322d586ae179263bbd705', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 09:46:51.906776+00');
INSERT INTO public.runward_sources VALUES ('6641322d7e1cea87fe29143dd', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 09:46:51.906776+00');
INSERT INTO public.runward_sources VALUES ('6641322dd0200e4db97a1588c', 'S1', 1, NULL, 'note.txt', 'file:note.txt', NULL, true, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', 'file', '2027-01-02 09:46:52.390117+00');
INSERT INTO public.runward_sources VALUES ('6641322dd020100304f8b9e92', 'S1', 2, NULL, NULL, NULL, NULL, false, 'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1', 'print_label', '2027-01-02 09:46:52.530137+00');
INSERT INTO public.runward_sources VALUES ('6641322dd020100304f8b9e92', 'S2', 4, NULL, NULL, NULL, NULL, true, '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', 'track', '2027-01-02 09:46:52.583187+00');
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.293578+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 2, 0, 0, 2, 1, 'route', 'helper', 'rule', NULL, 'ok', 'null', NULL, '1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.293757+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 182, 0, 5, 0, false, 1, 2, 192000000, '2027-01-02 09:46:50.310818+00', 4, false, false, '{"text":"","calls":[{"id":"call_6ff60b2311fc432450db","name":"order","arguments":{}},{"id":"call_6ff60b239693c7182830","name":"unlisted","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 5, 1, 2, 0, 1, 'tool', 'unlisted', NULL, NULL, 'denied', '{}', NULL, 'cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', NULL, false, '{"fingerprint":"c8ad3f3f2aef654d22c4daf3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.315456+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 4, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.315346+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322bd1637c7e184f7d345', 6, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 330, 0, 13, 0, false, 1, 2, 356000000, '2027-01-02 09:46:50.33704+00', 2, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c3292cbc50d9f82e93', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, '8f95b0a97269ffe9359ef8aac1ea035d8af5a651f8c04072df33d09c66b76278', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.717448+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c3292cbc50d9f82e93', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.717507+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c3292cbc50d9f82e93', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 284, 0, 13, 0, false, 1, 2, 310000000, '2027-01-02 09:46:50.746131+00', 8, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c3292cbc50d9f82e93', 5, 0, 1, 0, 1, 'tool', 'order', 'earlier_turn', NULL, 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, true, '{"origin":{}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.315346+00', NULL, false, true, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c69da5a29190d03cdf', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 09:46:50.914149+00', 24, false, false, '{"text":"","calls":[{"id":"call_ea48b6208dc5c9ccddac","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322c69da5a29190d03cdf', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.938903+00', 9, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322c69da5a29190d03cdf', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 09:46:50.948564+00', 11, false, false, '{"text":"","calls":[{"id":"call_ea48b620d2af75b7eedd","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322c69da5a29190d03cdf', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:50.959684+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322ca1efb6ac9c0dd2b9e', 1, 1, 0, 0, 1, 'model', 'paying', 'loop', NULL, 'ok', '{"tools":["pay"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 168, 0, 2, 0, false, 1, 2, 172000000, '2027-01-02 09:46:51.130583+00', 19, false, false, '{"text":"","calls":[{"id":"call_7ddfa4ffef9074a79d57","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322ca1efb6ac9c0dd2b9e', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:51.14963+00', 20, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322cd69cca892976e7acc', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 09:46:51.358958+00', 9, false, false, '{"text":"","calls":[{"id":"call_ea48b62082a410722e61","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322cd69cca892976e7acc', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:51.368334+00', 18, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322cd69cca892976e7acc', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 09:46:51.386945+00', 7, false, false, '{"text":"","calls":[{"id":"call_ea48b620807130d3d04b","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322cd69cca892976e7acc', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'rejected', '{"to":"b@example.com"}', NULL, '1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:51.698492+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322cd69cca892976e7acc', 5, 3, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 397, 0, 13, 0, false, 1, 2, 423000000, '2027-01-02 09:46:51.698808+00', 27, false, false, '{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322d586ae179263bbd705', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 09:46:51.893543+00', 13, false, false, '{"text":"","calls":[{"id":"call_ea48b6208818d676db9a","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322d586ae179263bbd705', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:51.906776+00', 7, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322d586ae179263bbd705', 3, 2, 0, 0, 1, 'model', 'mailing', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 348, 0, 9, 0, false, 1, 2, 366000000, '2027-01-02 09:46:51.914045+00', 17, false, false, '{"text":"","calls":[{"id":"call_ea48b620b73d4046062a","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322d7e1cea87fe29143dd', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 09:46:51.893543+00', 13, false, true, '{"text":"","calls":[{"id":"call_ea48b6208818d676db9a","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322d7e1cea87fe29143dd', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:51.906776+00', 7, false, true, NULL);
INSERT INTO public.runward_steps VALUES ('6641322d7e1cea87fe29143dd', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 09:46:52.14274+00', 32, false, false, '{"text":"","calls":[{"id":"call_ea48b6205edf6b0e193e","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322d7e1cea87fe29143dd', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.175004+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322dd0200e4db97a1588c', 1, 0, 1, 0, 1, 'tool', 'file', 'file', NULL, 'ok', '{"name":"note.txt"}', NULL, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', NULL, true, '{"origin":{"title":"note.txt","url":"file:note.txt"}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.390117+00', 22, true, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322dd0200e4db97a1588c', 2, 1, 0, 0, 1, 'model', 'leading', 'loop', NULL, 'ok', '{"tools":["delegate_clerk"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 254, 0, 11, 0, false, 1, 2, 276000000, '2027-01-02 09:46:52.413034+00', 21, false, false, '{"text":"","calls":[{"id":"call_0fbe51574c28306e172c","name":"delegate_clerk","arguments":{"input":"Find the parcel."}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322dd0200e4db97a1588c', 3, 1, 1, 0, 1, 'tool', 'delegate_clerk', NULL, 'read', 'waiting', '{"input":"Find the parcel."}', NULL, NULL, NULL, false, '{"fingerprint":"17d5972ad496d8ee6b7fd3be"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.434525+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 1, 1, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 319, 0, 4, 0, false, 1, 2, 327000000, '2027-01-02 09:46:52.512681+00', 17, false, false, '{"text":"","calls":[{"id":"call_f1b4fa7c6bb10e1c4c99","name":"print_label","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 2, 1, 1, 0, 1, 'tool', 'print_label', NULL, 'read', 'ok', '{}', NULL, 'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1', NULL, false, '{"fingerprint":"d3ca8e1c2d2c5cb69800dd43","attachments":[{"name":"label.bin","media_type":"application/octet-stream","size":256,"sha256":"40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.530137+00', 27, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 3, 2, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 414, 0, 6, 0, false, 1, 2, 426000000, '2027-01-02 09:46:52.57382+00', 9, false, false, '{"text":"","calls":[{"id":"call_f1b4fa7c8d50addeb541","name":"track","arguments":{"parcel":"P1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 4, 2, 1, 0, 1, 'tool', 'track', NULL, 'read', 'ok', '{"parcel":"P1"}', NULL, '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', NULL, false, '{"fingerprint":"e6353417cb7d7ba3792133fd","awaited":{"reason":"signal","signal":"P1","until":null,"expired":false}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.583187+00', 12, true, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 5, 3, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 484, 0, 9, 0, false, 1, 2, 502000000, '2027-01-02 09:46:52.671513+00', 7, false, false, '{"text":"","calls":[{"id":"call_f1b4fa7c64ad44a42b6e","name":"ask_user","arguments":{"question":"Is it yours?"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641322dd020100304f8b9e92', 6, 3, 1, 0, 1, 'tool', 'ask_user', NULL, 'read', 'waiting', '{"question":"Is it yours?"}', NULL, 'ca9f7a112be339e3df1ef1e6f44646a9b6f402817a09b503bb105848290b7299', NULL, false, '{"fingerprint":"fbd2255ffc1caf2127e2ae1f","awaited":{"reason":"question","signal":null,"until":null,"expired":false}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 09:46:52.679195+00', 11, false, false, NULL);
INSERT INTO public.runward_texts VALUES ('1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', 'The task has the keyword ''order''.');
INSERT INTO public.runward_texts VALUES ('cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', '{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]}');
INSERT INTO public.runward_texts VALUES ('e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}');
INSERT INTO public.runward_texts VALUES ('d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', '{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', '{"text":"The total is 1200 [S1]. 已打包 for [redacted].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('8f95b0a97269ffe9359ef8aac1ea035d8af5a651f8c04072df33d09c66b76278', '{"question":"My order?","answer":"The total is 1200 [S1]. 已打包 for [redacted].","route":"helper","calls":[{"tool":"order","arguments":{},"sources":[{"number":"S1","seq":0,"tool":"order","content":"e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798883210.315346,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false},{"tool":"unlisted","arguments":{},"sources":[],"error":{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]},"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO public.runward_texts VALUES ('b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', '{"order_id":"A1","total":1200,"status":"packed","owner":null}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0', '{"error":"rejected","message":"A person rejected this call.","note":"Not now."}');
INSERT INTO public.runward_texts VALUES ('2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', 'Hello.');
INSERT INTO public.runward_texts VALUES ('c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1', '{"file":"label.bin","media_type":"application/octet-stream","size":256,"note":"It is stored with the run. Its content cannot be shown."}');
INSERT INTO public.runward_texts VALUES ('103a31ead79ce72bc2f00cefad7fb058ca50900abe0d35e359e46de6037b3358', '{"error":"waiting","message":"It waits for the signal \"P1\"."}');
INSERT INTO public.runward_texts VALUES ('8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', '{"town":"Ulm"}');
INSERT INTO public.runward_texts VALUES ('ca9f7a112be339e3df1ef1e6f44646a9b6f402817a09b503bb105848290b7299', '{"error":"waiting","message":"The agent has a question."}');
INSERT INTO public.runward_tick_inputs VALUES ('nightly-20260301T020000Z', 0, '8300d18bf219db8c93ec-1', '{"input":"First row"}');
INSERT INTO public.runward_tick_inputs VALUES ('nightly-20260301T020000Z', 1, 'ff75b3d34b9bbdfc0b67-1', '{"input":"Second row"}');
INSERT INTO public.runward_ticks VALUES ('nightly-20260301T020000Z', 'nightly', '2026-03-01 02:00:00+00', 'started', '', true, './out.csv', '["input"]', 2);
INSERT INTO public.runward_version VALUES ('0002');
INSERT INTO public.runward_waits VALUES ('6641322c85cf64062b8287362', '6641322c69da5a29190d03cdf', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:46:50.976494+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322cba62a33ada568f138', '6641322ca1efb6ac9c0dd2b9e', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 09:46:51.191843+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322cef899fa9a67d4223f', '6641322cd69cca892976e7acc', 4, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 09:46:51.409557+00', NULL, 'support', '2027-01-02 09:46:51.49222+00', 'Not now.', 'Not now.', NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322daeec75a8080c24c3d', '6641322d7e1cea87fe29143dd', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 09:46:52.193471+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322df17c78e4e2e64954f', '6641322dd0200e4db97a1588c', 3, 'children', 'pending', 'It goes on when its child runs have ended.', '[]', '2027-01-02 09:46:52.466114+00', NULL, NULL, NULL, NULL, NULL, '6641322dd020100304f8b9e92', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322e12fa02455ede8d62d', '6641322dd020100304f8b9e92', 4, 'signal', 'signalled', 'It waits for the signal "P1".', '[]', '2027-01-02 09:46:52.603291+00', NULL, 'carrier', '2027-01-02 09:46:52.611387+00', NULL, NULL, '["","P1"]', '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641322e2960bad171ca9387c', '6641322dd020100304f8b9e92', 6, 'question', 'pending', 'The agent has a question.', '[{"source":"parent''s S1","tool":"file","url":"file:note.txt"},{"source":"S2","tool":"track","url":null}]', '2027-01-02 09:46:52.695048+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
