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
INSERT INTO public.runward_api_keys VALUES ('reader', '9013954f85f693ca826c2f0d14f0b987b620e193b64c808eb501b8eaa619a0b0', 'acme', 'read', '2027-01-02 10:49:07.309596+00', NULL);
INSERT INTO public.runward_arguments VALUES ('66414016f049a3a3cd7544afe', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('66414016f049a3a3cd7544afe', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401712a11f38d4795691e', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('6641401712a11f38d4795691e', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('664140174c57edffb909fec71', 4, 1, 'body', 'Hello', 'schema', true, false, NULL, NULL, NULL);
INSERT INTO public.runward_arguments VALUES ('664140174c57edffb909fec71', 4, 2, 'to', 'b@example.com', 'model', true, true, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 100000, NULL, '26cd4f0cdad251bb0cd5', NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'nightly-20260301T020000Z', NULL, NULL, '26cd4f0cdad251bb0cd5', NULL, NULL);
INSERT INTO public.runward_citations VALUES ('664140169f0724cbc5c8cd76a', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('66414016db5b82b1919f2356e', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true, NULL, 'text');
INSERT INTO public.runward_citations VALUES ('6641401712a11f38d4795691e', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":null}', true, NULL, 'text');
INSERT INTO public.runward_decisions VALUES ('664140169f0724cbc5c8cd76a', 5, 'tools', 'not_allowed', 'deny', '''unlisted'' is not one of this agent''s tools.');
INSERT INTO public.runward_decisions VALUES ('664140169f0724cbc5c8cd76a', 6, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('66414016db5b82b1919f2356e', 3, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('66414016f049a3a3cd7544afe', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401712a11f38d4795691e', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6641401712a11f38d4795691e', 4, 'approval', 'rejected', 'deny', 'A person rejected this call.');
INSERT INTO public.runward_decisions VALUES ('664140173eaf61f8180661fe6', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('664140174c57edffb909fec71', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_deliveries VALUES ('msg_66414016d227824ce9a21025b', 'billing', '664140169f0724cbc5c8cd76a', 'run.succeeded', '{"id":"msg_66414016d227824ce9a21025b","type":"run.succeeded","timestamp":"2027-01-02T10:49:06.316943+00:00","data":{"id":"664140169f0724cbc5c8cd76a","agent":"desk","key":"routed","tenant":"acme","user":"u1","conversation":"chat","batch":null,"retry_of":null,"parent":null,"fork_of":null,"rehearsal":false,"route":"helper","labels":{},"input":"My order?","status":"succeeded","reason":null,"detail":null,"output":"The total is 1200 [S1]. 已打包 for [redacted].","usage":{"rounds":2,"tool_calls":2,"input_tokens":512,"output_tokens":18,"usd":0.000548},"citations":[{"claim":"The total is 1200","source":"S1","tool":"order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"total\":1200,\"status\":\"packed\",\"owner\":\"u1\"}","verified":true,"page":null,"checked_by":"text"}],"approvals":[],"findings":[],"files":[],"created_at":"2027-01-02T10:49:06.107523Z","started_at":"2027-01-02T10:49:06.130933Z","finished_at":"2027-01-02T10:49:06.172216Z"}}', 'pending', 0, 1798886946.316943, NULL, '2027-01-02 10:49:06.316943+00', NULL);
INSERT INTO public.runward_files VALUES ('2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', '\x48656c6c6f2e');
INSERT INTO public.runward_files VALUES ('40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO public.runward_kept_signals VALUES ('6641401761780a6085ef55032', '', '["","P2"]', '{"town":"Ulm"}', 'carrier', '2027-01-02 10:49:06.903528+00');
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2027-01-02"]', 530, 548000000, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tree","6641401764b1250fd50fcf5e2",1,"tree_tokens"]', 743, 753000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('66414016a652eba87c6742dfe', '["model","default"]', '664140169f0724cbc5c8cd76a', 1, 187, 192000000, true, 1798887007.145986, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66414016ab1aa560aeb41d14c', '["model","default"]', '664140169f0724cbc5c8cd76a', 1, 343, 356000000, true, 1798887007.1624362, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66414016e32e03c301a82e879', '["tenant","acme","2027-01-02"]', '66414016db5b82b1919f2356e', 1, 297, 310000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('66414016e32e03c301a82e879', '["model","default"]', '66414016db5b82b1919f2356e', 1, 297, 310000000, true, 1798887007.39385, NULL, NULL);
INSERT INTO public.runward_reservations VALUES ('664140177b9fa28c1fa00cdba', '["tree","6641401764b1250fd50fcf5e2",1,"tree_tokens"]', '6641401764b13003a9b9d57cd', 2, 493, 502000000, true, NULL, NULL, NULL);
INSERT INTO public.runward_run_files VALUES ('6641401764b1250fd50fcf5e2', 0, 0, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', NULL, NULL, NULL);
INSERT INTO public.runward_run_files VALUES ('6641401764b13003a9b9d57cd', 2, 0, '40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880', 'label.bin', 'application/octet-stream', 256);
INSERT INTO public.runward_runs VALUES ('6641401712a11f38d4795691e', '{"agent":"mailer","input":"Please help.","key":"rejected"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'rejected', NULL, '{}', 'Please help.', true, NULL, NULL, '6641401712a11f38d4795691e', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for a@example.com.', true, '["",""]', 0, 2, NULL, NULL, 0, 0, 0, 0, 3, 2, 945, 24, 993000000, 0.03193401399948925, '2027-01-02 10:49:06.581033+00', '2027-01-02 10:49:06.595457+00', '2027-01-02 10:49:06.726974+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66414016f049a3a3cd7544afe', '{"agent":"mailer","input":"Please help.","key":"held"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'held', NULL, '{}', 'Please help.', true, NULL, NULL, '66414016f049a3a3cd7544afe', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 548, 11, 570000000, 0.014292376000412332, '2027-01-02 10:49:06.440365+00', '2027-01-02 10:49:06.454716+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('664140169f0724cbc5c8cd76a', '{"agent":"desk","conversation":"chat","input":"My order?","key":"routed","tenant":"acme","user":"u1","webhook":"billing"}', 'desk', 'cba8b3671c466433', 'acme', '', 'u1', 'routed', 'chat', '{}', 'My order?', true, NULL, NULL, '664140169f0724cbc5c8cd76a', false, NULL, 'billing', false, 'helper', NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798886976.0973644, 1, NULL, NULL, 0, 0, 200000, 5000000000000, 2, 2, 512, 18, 548000000, 0.01761941399945499, '2027-01-02 10:49:06.107523+00', '2027-01-02 10:49:06.130933+00', '2027-01-02 10:49:06.172216+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66414016db5b82b1919f2356e', '{"agent":"helper","conversation":"chat","input":{"follow":"up"},"key":"second-turn","labels":{"a":1},"tenant":"acme","user":"u1"}', 'helper', '148e7fff6449efbc', 'acme', '', 'u1', 'second-turn', 'chat', '{"a":1}', '{"follow":"up"}', false, NULL, NULL, '66414016db5b82b1919f2356e', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798886976.3453283, 1, NULL, NULL, 0, 0, 200000, 4999452000000, 1, 0, 284, 13, 310000000, 0.012193236000712204, '2027-01-02 10:49:06.354643+00', '2027-01-02 10:49:06.376365+00', '2027-01-02 10:49:06.404525+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401702e622bb4c233844c', '{"agent":"payer","input":"Please help.","key":"unknown"}', 'payer', '9163288a75ec843d', '', '', NULL, 'unknown', NULL, '{}', 'Please help.', true, NULL, NULL, '6641401702e622bb4c233844c', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 168, 2, 172000000, 0.012658259999625443, '2027-01-02 10:49:06.5166+00', '2027-01-02 10:49:06.529027+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('664140173eaf61f8180661fe6', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, NULL, '664140174c57edffb909fec71', '664140173eaf61f8180661fe6', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.', NULL, false, '["",""]', 1798886976.7531178, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 585, 11, 607000000, 0.013014180000027409, '2027-01-02 10:49:06.761486+00', '2027-01-02 10:49:06.775152+00', '2027-01-02 10:49:06.793081+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('664140174c57edffb909fec71', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, '664140173eaf61f8180661fe6', NULL, '664140173eaf61f8180661fe6', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 311, 9, 329000000, 0.013238069999715663, '2027-01-02 10:49:06.819337+00', '2027-01-02 10:49:06.855295+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401785efea1b8f9b74457', '{"agent":"helper","input":"Never mind."}', 'helper', '148e7fff6449efbc', '', '', NULL, NULL, NULL, '{}', 'Never mind.', true, NULL, NULL, '6641401785efea1b8f9b74457', false, NULL, NULL, false, NULL, NULL, 'cancelled', NULL, 'Cancelled by root.', NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.053323+00', NULL, '2027-01-02 10:49:07.059662+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66414017bbcb3001d316ed711', '{"agent": "helper"}', 'helper', NULL, '', '', NULL, NULL, NULL, '{}', '{"agent": "helper"}', true, NULL, NULL, '66414017bbcb3001d316ed711', false, NULL, NULL, false, NULL, NULL, 'failed', 'invalid_task', 'Invalid task: input is missing; add it.', NULL, true, '', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.27393+00', NULL, '2027-01-02 10:49:07.27393+00', NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401764b13003a9b9d57cd', '{"agent":"clerk","budget":{"rounds":10,"tokens":159788},"input":"Find the parcel."}', 'clerk', 'e310e3c7cfed558d', '', '', NULL, NULL, NULL, '{}', 'Find the parcel.', true, NULL, NULL, '6641401764b13003a9b9d57cd', false, NULL, NULL, false, NULL, NULL, 'waiting', 'question', NULL, NULL, true, '["",""]', 100000000000, 2, NULL, NULL, 0, 0, 0, 0, 3, 3, 1217, 19, 1255000000, 0.027441129999715486, '2027-01-02 10:49:06.95392+00', '2027-01-02 10:49:06.960164+00', NULL, '6641401764b1250fd50fcf5e2', '6641401764b1250fd50fcf5e2', '6641401764b1250fd50fcf5e2', NULL, '{"tainted_by":[{"source":"parent''s S1","tool":"file","url":"file:note.txt"}],"seen_urls":[],"written_by":["6641401764b1250fd50fcf5e2",3],"ceilings":[{"run_id":"6641401764b1250fd50fcf5e2","attempt":1,"tokens":159788,"usd":null}],"sent_before":[],"unclear_writes":[],"originals":[],"backtest":null}', '', 0);
INSERT INTO public.runward_runs VALUES ('6641401764b1250fd50fcf5e2', '{"agent":"lead","files":[{"name":"note.txt","sha256":"2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7"}],"input":"Please help.","key":"tree"}', 'lead', '848a6d6e0e81a727', '', '', NULL, 'tree', NULL, '{}', 'Please help.', true, NULL, NULL, '6641401764b1250fd50fcf5e2', false, NULL, NULL, false, NULL, NULL, 'waiting', 'question', NULL, NULL, true, '["",""]', 100000000000, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 254, 11, 276000000, 0.010879858999942371, '2027-01-02 10:49:06.917148+00', '2027-01-02 10:49:06.933131+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401788ecaa7465afebe2a', '{"agent":"helper","input":"Its worker died.","key":"running"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'running', NULL, '{}', 'Its worker died.', true, NULL, NULL, '6641401788ecaa7465afebe2a', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'worker', 1798886947.0701118, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.065557+00', '2027-01-02 10:49:07.070114+00', NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('664140178a7ea05b276d3f3dc', '{"agent":"helper","input":"Still queued.","key":"queued"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'queued', NULL, '{}', 'Still queued.', true, NULL, NULL, '664140178a7ea05b276d3f3dc', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.071987+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401798df9eb23447af30e', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '6641401798df9eb23447af30e', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.131124+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('6641401798dfa054f9aa31210', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '6641401798dfa054f9aa31210', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.131149+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66414017c16c7cf5f59b04020', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '66414017c16c7cf5f59b04020', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.297031+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_runs VALUES ('66414017c16c8db875c911fbf', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '66414017c16c8db875c911fbf', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2027-01-02 10:49:07.297043+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', 0);
INSERT INTO public.runward_schedules VALUES ('nightly', '2026-03-01 02:00:00+00');
INSERT INTO public.runward_scores VALUES ('6641401764b1250fd50fcf5e2', 'thumbs', 'support', 1, 'Quick.', '2027-01-02 10:49:07.050262+00');
INSERT INTO public.runward_sources VALUES ('664140169f0724cbc5c8cd76a', 'S1', 4, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', 'order', '2027-01-02 10:49:06.152959+00');
INSERT INTO public.runward_sources VALUES ('66414016db5b82b1919f2356e', 'S1', 5, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', 'order', '2027-01-02 10:49:06.152959+00');
INSERT INTO public.runward_sources VALUES ('66414016f049a3a3cd7544afe', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 10:49:06.463669+00');
INSERT INTO public.runward_sources VALUES ('6641401712a11f38d4795691e', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 10:49:06.604731+00');
INSERT INTO public.runward_sources VALUES ('664140173eaf61f8180661fe6', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 10:49:06.782885+00');
INSERT INTO public.runward_sources VALUES ('664140174c57edffb909fec71', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', 'order', '2027-01-02 10:49:06.782885+00');
INSERT INTO public.runward_sources VALUES ('6641401764b1250fd50fcf5e2', 'S1', 1, NULL, 'note.txt', 'file:note.txt', NULL, true, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', 'file', '2027-01-02 10:49:06.936583+00');
INSERT INTO public.runward_sources VALUES ('6641401764b13003a9b9d57cd', 'S1', 2, NULL, NULL, NULL, NULL, false, 'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1', 'print_label', '2027-01-02 10:49:06.974176+00');
INSERT INTO public.runward_sources VALUES ('6641401764b13003a9b9d57cd', 'S2', 4, NULL, NULL, NULL, NULL, true, '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', 'track', '2027-01-02 10:49:06.988368+00');
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.13692+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 2, 0, 0, 2, 1, 'route', 'helper', 'rule', NULL, 'ok', 'null', NULL, '1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.137102+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 182, 0, 5, 0, false, 1, 2, 192000000, '2027-01-02 10:49:06.148682+00', 4, false, false, '{"text":"","calls":[{"id":"call_1a87e30c0a72f5a16050","name":"order","arguments":{}},{"id":"call_1a87e30c124769efe7a3","name":"unlisted","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 5, 1, 2, 0, 1, 'tool', 'unlisted', NULL, NULL, 'denied', '{}', NULL, 'cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', NULL, false, '{"fingerprint":"c8ad3f3f2aef654d22c4daf3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.153039+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 4, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.152959+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('664140169f0724cbc5c8cd76a', 6, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 330, 0, 13, 0, false, 1, 2, 356000000, '2027-01-02 10:49:06.163678+00', 5, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66414016db5b82b1919f2356e', 1, 0, 1, 1, 1, 'turn', 'earlier_turn', NULL, NULL, 'ok', 'null', NULL, 'f14722f9d4e2a22c5de795213d14b5ce31a05af5f574b21cfcc735bd1a9c1f62', NULL, false, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.386217+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66414016db5b82b1919f2356e', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, NULL, NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.38626+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66414016db5b82b1919f2356e', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 284, 0, 13, 0, false, 1, 2, 310000000, '2027-01-02 10:49:06.396641+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66414016db5b82b1919f2356e', 5, 0, 1, 0, 1, 'tool', 'order', 'earlier_turn', NULL, 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, true, '{"origin":{}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.152959+00', NULL, false, true, NULL);
INSERT INTO public.runward_steps VALUES ('66414016f049a3a3cd7544afe', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 10:49:06.45797+00', 5, false, false, '{"text":"","calls":[{"id":"call_ad74ecdf36e77a91bae2","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66414016f049a3a3cd7544afe', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.463669+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('66414016f049a3a3cd7544afe', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 10:49:06.467035+00', 4, false, false, '{"text":"","calls":[{"id":"call_ad74ecdf48f4ac51c45f","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('66414016f049a3a3cd7544afe', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.471242+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401702e622bb4c233844c', 1, 1, 0, 0, 1, 'model', 'paying', 'loop', NULL, 'ok', '{"tools":["pay"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 168, 0, 2, 0, false, 1, 2, 172000000, '2027-01-02 10:49:06.531923+00', 5, false, false, '{"text":"","calls":[{"id":"call_ff2cc80671f4f35a0158","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401702e622bb4c233844c', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.537227+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401712a11f38d4795691e', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 10:49:06.598887+00', 6, false, false, '{"text":"","calls":[{"id":"call_ad74ecdfb7dcde0483c4","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401712a11f38d4795691e', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.604731+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401712a11f38d4795691e', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 10:49:06.607849+00', 4, false, false, '{"text":"","calls":[{"id":"call_ad74ecdf1c44e3cc37a4","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401712a11f38d4795691e', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'rejected', '{"to":"b@example.com"}', NULL, '1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.71597+00', 0, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401712a11f38d4795691e', 5, 3, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 397, 0, 13, 0, false, 1, 2, 423000000, '2027-01-02 10:49:06.716252+00', 8, false, false, '{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140173eaf61f8180661fe6', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2027-01-02 10:49:06.777966+00', 5, false, false, '{"text":"","calls":[{"id":"call_ad74ecdfb98040c04cbe","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140173eaf61f8180661fe6', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.782885+00', 3, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('664140173eaf61f8180661fe6', 3, 2, 0, 0, 1, 'model', 'mailing', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 348, 0, 9, 0, false, 1, 2, 366000000, '2027-01-02 10:49:06.786349+00', 4, false, false, '{"text":"","calls":[{"id":"call_ad74ecdfbd07c5770524","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140174c57edffb909fec71', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 0, 0, 0, 0, false, 1, 2, 0, '2027-01-02 10:49:06.777966+00', 5, false, true, '{"text":"","calls":[{"id":"call_ad74ecdfb98040c04cbe","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140174c57edffb909fec71', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.782885+00', 3, false, true, NULL);
INSERT INTO public.runward_steps VALUES ('664140174c57edffb909fec71', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2027-01-02 10:49:06.864151+00', 7, false, false, '{"text":"","calls":[{"id":"call_ad74ecdf6a1c599a2f35","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('664140174c57edffb909fec71', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.871425+00', 1, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401764b1250fd50fcf5e2', 1, 0, 1, 0, 1, 'tool', 'file', 'file', NULL, 'ok', '{"name":"note.txt"}', NULL, '2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7', NULL, true, '{"origin":{"title":"note.txt","url":"file:note.txt"}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.936583+00', 4, true, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401764b1250fd50fcf5e2', 2, 1, 0, 0, 1, 'model', 'leading', 'loop', NULL, 'ok', '{"tools":["delegate_clerk"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 254, 0, 11, 0, false, 1, 2, 276000000, '2027-01-02 10:49:06.94085+00', 8, false, false, '{"text":"","calls":[{"id":"call_63cdd72f868f3d90b279","name":"delegate_clerk","arguments":{"input":"Find the parcel."}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401764b1250fd50fcf5e2', 3, 1, 1, 0, 1, 'tool', 'delegate_clerk', NULL, 'read', 'waiting', '{"input":"Find the parcel."}', NULL, NULL, NULL, false, '{"fingerprint":"17d5972ad496d8ee6b7fd3be"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.948725+00', NULL, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 1, 1, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 319, 0, 4, 0, false, 1, 2, 327000000, '2027-01-02 10:49:06.969434+00', 4, false, false, '{"text":"","calls":[{"id":"call_063daae207e82d8bf52d","name":"print_label","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 2, 1, 1, 0, 1, 'tool', 'print_label', NULL, 'read', 'ok', '{}', NULL, 'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1', NULL, false, '{"fingerprint":"d3ca8e1c2d2c5cb69800dd43","attachments":[{"name":"label.bin","media_type":"application/octet-stream","size":256,"sha256":"40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}]}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.974176+00', 4, false, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 3, 2, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 414, 0, 6, 0, false, 1, 2, 426000000, '2027-01-02 10:49:06.984599+00', 3, false, false, '{"text":"","calls":[{"id":"call_063daae2db56a4a03496","name":"track","arguments":{"parcel":"P1"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 4, 2, 1, 0, 1, 'tool', 'track', NULL, 'read', 'ok', '{"parcel":"P1"}', NULL, '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', NULL, false, '{"fingerprint":"e6353417cb7d7ba3792133fd","awaited":{"reason":"signal","signal":"P1","until":null,"expired":false}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:06.988368+00', 3, true, false, NULL);
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 5, 3, 0, 0, 1, 'model', 'tracking', 'loop', NULL, 'ok', '{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 484, 0, 9, 0, false, 1, 2, 502000000, '2027-01-02 10:49:07.01482+00', 4, false, false, '{"text":"","calls":[{"id":"call_063daae2792f19ee36e0","name":"ask_user","arguments":{"question":"Is it yours?"}}],"finish":"stop"}');
INSERT INTO public.runward_steps VALUES ('6641401764b13003a9b9d57cd', 6, 3, 1, 0, 1, 'tool', 'ask_user', NULL, 'read', 'waiting', '{"question":"Is it yours?"}', NULL, 'ca9f7a112be339e3df1ef1e6f44646a9b6f402817a09b503bb105848290b7299', NULL, false, '{"fingerprint":"fbd2255ffc1caf2127e2ae1f","awaited":{"reason":"question","signal":null,"until":null,"expired":false}}', 0, 0, 0, 0, false, NULL, NULL, 0, '2027-01-02 10:49:07.018761+00', 2, false, false, NULL);
INSERT INTO public.runward_texts VALUES ('1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', 'The task has the keyword ''order''.');
INSERT INTO public.runward_texts VALUES ('cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', '{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]}');
INSERT INTO public.runward_texts VALUES ('e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}');
INSERT INTO public.runward_texts VALUES ('d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', '{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', '{"text":"The total is 1200 [S1]. 已打包 for [redacted].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f14722f9d4e2a22c5de795213d14b5ce31a05af5f574b21cfcc735bd1a9c1f62', '{"question":"My order?","answer":"The total is 1200 [S1]. 已打包 for [redacted].","route":"helper","calls":[{"tool":"order","arguments":{},"sources":[{"number":"S1","seq":0,"tool":"order","content":"e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886946.152959,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false},{"tool":"unlisted","arguments":{},"sources":[],"error":{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]},"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
INSERT INTO public.runward_texts VALUES ('b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', '{"order_id":"A1","total":1200,"status":"packed","owner":null}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58', '{"error":"tool_failed","message":"TimeoutError"}');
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
INSERT INTO public.runward_waits VALUES ('66414016f92dcf0ff75bb6c9d', '66414016f049a3a3cd7544afe', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:06.476759+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401709efb02a4c9ce6de6', '6641401702e622bb4c233844c', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2027-01-02 10:49:06.545399+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('664140171b66d1aeac82e0374', '6641401712a11f38d4795691e', 4, 'approval', 'rejected', 'This call changes something.', '[]', '2027-01-02 10:49:06.616934+00', NULL, 'support', '2027-01-02 10:49:06.660076+00', 'Not now.', 'Not now.', NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('664140175aa2a7e262961e428', '664140174c57edffb909fec71', 4, 'approval', 'pending', 'This call changes something.', '[]', '2027-01-02 10:49:06.87594+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}', NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('664140176e28bb0a35e24064c', '6641401764b1250fd50fcf5e2', 3, 'children', 'pending', 'It goes on when its child runs have ended.', '[]', '2027-01-02 10:49:06.955914+00', NULL, NULL, NULL, NULL, NULL, '6641401764b13003a9b9d57cd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('6641401777752b14bcbd2b7d7', '6641401764b13003a9b9d57cd', 4, 'signal', 'signalled', 'It waits for the signal "P1".', '[]', '2027-01-02 10:49:06.993999+00', NULL, 'carrier', '2027-01-02 10:49:06.996696+00', NULL, NULL, '["","P1"]', '8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b', NULL, NULL, NULL, NULL);
INSERT INTO public.runward_waits VALUES ('664140177e92a323c173cc301', '6641401764b13003a9b9d57cd', 6, 'question', 'pending', 'The agent has a question.', '[{"source":"parent''s S1","tool":"file","url":"file:note.txt"},{"source":"S2","tool":"track","url":null}]', '2027-01-02 10:49:07.023144+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
