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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.runward_approvals (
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
    shown_note character varying
);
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
CREATE VIEW public.approval_facts AS
 SELECT a.id AS approval_id,
    a.run_id,
    a.seq,
    a.reason,
    s.name AS tool,
    COALESCE(s.shown_arguments, s.arguments) AS arguments,
    a.status,
    a.detail,
    a.tainted_by,
    a.created_at,
    a.expires_at,
    a.decided_by,
    a.decided_at,
    a.shown_note AS note,
    (a.created_at < r.created_at) AS inherited
   FROM ((public.runward_approvals a
     JOIN public.runward_steps s ON ((((s.run_id)::text = (a.run_id)::text) AND (s.seq = a.seq))))
     JOIN public.runward_runs r ON (((r.id)::text = (a.run_id)::text)));
CREATE TABLE public.runward_citations (
    run_id character varying NOT NULL,
    number integer NOT NULL,
    claim character varying NOT NULL,
    source character varying NOT NULL,
    tool character varying,
    raw_source character varying,
    url character varying,
    quote character varying,
    verified boolean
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
    runward_citations.number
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
    runward_runs.rehearsal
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
CREATE TABLE public.runward_batches (
    tenant character varying NOT NULL,
    name character varying NOT NULL,
    max_tokens bigint,
    max_usd bigint,
    recipe character varying,
    raised_at timestamp with time zone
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
CREATE TABLE public.runward_reservations (
    id character varying NOT NULL,
    scope character varying NOT NULL,
    run_id character varying NOT NULL,
    run_attempt integer NOT NULL,
    tokens bigint NOT NULL,
    usd bigint NOT NULL,
    settled boolean NOT NULL,
    expires_at double precision
);
CREATE TABLE public.runward_schedules (
    name character varying NOT NULL,
    seen_until timestamp with time zone NOT NULL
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
    content_sha256 character varying NOT NULL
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
CREATE VIEW public.source_facts AS
 SELECT o.run_id,
    o.source,
    o.seq,
    s.name AS tool,
    o.parents,
    o.url,
    o.final_url,
    t.content,
    o.content_sha256,
    s.started_at AS fetched_at,
    o.title,
    o.untrusted
   FROM ((public.runward_sources o
     JOIN public.runward_steps s ON ((((s.run_id)::text = (o.run_id)::text) AND (s.seq = o.seq))))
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
INSERT INTO public.runward_agent_versions VALUES ('cba8b3671c466433', '{"description":"","model":null,"summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{"helper":{"when":"Orders.","keywords":["order"],"patterns":[]}},"default_route":null,"specialists":{"helper":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}}}');
INSERT INTO public.runward_agent_versions VALUES ('148e7fff6449efbc', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('868bb6a55618d71b', '{"description":"","model":"mailing","summary_model":null,"instructions":"Help.","tools":["order","send_email"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('9163288a75ec843d', '{"description":"","model":"paying","summary_model":null,"instructions":"Help.","tools":["pay"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"none","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_api_keys VALUES ('reader', '4ee65393f396380a07e67530810d2a6d70516c5610487bdfe2e4b63601953191', 'acme', 'read', '2026-12-27 05:55:07.179926+00', NULL);
INSERT INTO public.runward_approvals VALUES ('6639732de3a41a1888d5f1119', '6639732dd6e359c96f79a1567', 4, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:55:04.900156+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('6639732e048bbf1d03ee09eb1', '6639732def838953015d272e6', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2026-12-27 05:55:05.034931+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('6639732e2ed0ed964cc671b15', '6639732e1a7d3a5235a517f99', 4, 'approval', 'rejected', 'This call changes something.', '[]', '2026-12-27 05:55:05.208071+00', NULL, 'support', '2026-12-27 05:55:05.276459+00', 'Not now.', 'Not now.');
INSERT INTO public.runward_approvals VALUES ('6639732e99abe96150f501ca7', '6639732e842ce17486d145f9e', 4, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:55:05.645752+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 100000, NULL, '26cd4f0cdad251bb0cd5', NULL);
INSERT INTO public.runward_batches VALUES ('', 'nightly-20260301T020000Z', NULL, NULL, '26cd4f0cdad251bb0cd5', NULL);
INSERT INTO public.runward_citations VALUES ('6639732d8b9d91343a20fd5b2', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true);
INSERT INTO public.runward_citations VALUES ('6639732db8de9bf711fa159bb', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}', true);
INSERT INTO public.runward_citations VALUES ('6639732e1a7d3a5235a517f99', 1, 'The total is 1200', 'S1', 'order', 'S1', NULL, '{"order_id":"A1","total":1200,"status":"packed","owner":null}', true);
INSERT INTO public.runward_decisions VALUES ('6639732d8b9d91343a20fd5b2', 5, 'tools', 'not_allowed', 'deny', '''unlisted'' is not one of this agent''s tools.');
INSERT INTO public.runward_decisions VALUES ('6639732d8b9d91343a20fd5b2', 6, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('6639732db8de9bf711fa159bb', 3, 'output', 'pii', 'redact', 'Personal data was removed.');
INSERT INTO public.runward_decisions VALUES ('6639732dd6e359c96f79a1567', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6639732e1a7d3a5235a517f99', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('6639732e1a7d3a5235a517f99', 4, 'approval', 'rejected', 'deny', 'A person rejected this call.');
INSERT INTO public.runward_decisions VALUES ('6639732e6a6bacf6c4dcc5642', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('6639732e842ce17486d145f9e', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_deliveries VALUES ('msg_6639732daa789facaa2eb1c1a', 'billing', '6639732d8b9d91343a20fd5b2', 'run.succeeded', '{"id":"msg_6639732daa789facaa2eb1c1a","type":"run.succeeded","timestamp":"2026-12-27T05:55:04.666016+00:00","data":{"id":"6639732d8b9d91343a20fd5b2","agent":"desk","key":"routed","tenant":"acme","user":"u1","conversation":"chat","batch":null,"retry_of":null,"route":"helper","labels":{},"input":"My order?","status":"succeeded","reason":null,"detail":null,"output":"The total is 1200 [S1]. 已打包 for [redacted].","usage":{"rounds":2,"tool_calls":2,"input_tokens":512,"output_tokens":18,"usd":0.000548},"citations":[{"claim":"The total is 1200","source":"S1","tool":"order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"total\":1200,\"status\":\"packed\",\"owner\":\"u1\"}","verified":true}],"approvals":[],"findings":[],"created_at":"2026-12-27T05:55:04.539896Z","started_at":"2026-12-27T05:55:04.575775Z","finished_at":"2026-12-27T05:55:04.649164Z"}}', 'pending', 0, 1798350904.666016, NULL, '2026-12-27 05:55:04.666016+00', NULL);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["model","default"]', 0, 0, 0, 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2026-12-27"]', 530, 548000000, 0, 0, 0);
INSERT INTO public.runward_reservations VALUES ('6639732d9733943bddaa02e56', '["model","default"]', '6639732d8b9d91343a20fd5b2', 1, 187, 192000000, true, 1798350965.6004);
INSERT INTO public.runward_reservations VALUES ('6639732da06283221850ea85c', '["model","default"]', '6639732d8b9d91343a20fd5b2', 1, 343, 356000000, true, 1798350965.6317308);
INSERT INTO public.runward_reservations VALUES ('6639732dc3c5aa259a235d090', '["tenant","acme","2026-12-27"]', '6639732db8de9bf711fa159bb', 1, 255, 268000000, true, NULL);
INSERT INTO public.runward_reservations VALUES ('6639732dc3c5aa259a235d090', '["model","default"]', '6639732db8de9bf711fa159bb', 1, 255, 268000000, true, 1798350965.778325);
INSERT INTO public.runward_runs VALUES ('6639732dd6e359c96f79a1567', '{"agent":"mailer","input":"Please help.","key":"held"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'held', NULL, '{}', 'Please help.', true, NULL, NULL, '6639732dd6e359c96f79a1567', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 1798350934.8344278, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 548, 11, 570000000, 0.02479152000000795, '2026-12-27 05:55:04.848042+00', '2026-12-27 05:55:04.86479+00', NULL);
INSERT INTO public.runward_runs VALUES ('6639732ea6d6d738f1bb45a48', '{"agent":"helper","input":"Its worker died.","key":"running"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'running', NULL, '{}', 'Its worker died.', true, NULL, NULL, '6639732ea6d6d738f1bb45a48', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'worker', 1798350905.7097664, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:05.699866+00', '2026-12-27 05:55:05.709775+00', NULL);
INSERT INTO public.runward_runs VALUES ('6639732d8b9d91343a20fd5b2', '{"agent":"desk","conversation":"chat","input":"My order?","key":"routed","tenant":"acme","user":"u1","webhook":"billing"}', 'desk', 'cba8b3671c466433', 'acme', '', 'u1', 'routed', 'chat', '{}', 'My order?', true, NULL, NULL, '6639732d8b9d91343a20fd5b2', false, NULL, 'billing', false, 'helper', NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798350934.519029, 1, NULL, NULL, 0, 0, 200000, 5000000000000, 2, 2, 512, 18, 548000000, 0.03523898699995698, '2026-12-27 05:55:04.539896+00', '2026-12-27 05:55:04.575775+00', '2026-12-27 05:55:04.649164+00');
INSERT INTO public.runward_runs VALUES ('6639732eaa83f414418f4f466', '{"agent":"helper","input":"Still queued.","key":"queued"}', 'helper', '148e7fff6449efbc', '', '', NULL, 'queued', NULL, '{}', 'Still queued.', true, NULL, NULL, '6639732eaa83f414418f4f466', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:05.715067+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('6639732f713f76f7958f664f1', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '6639732f713f76f7958f664f1', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:06.528995+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('6639732db8de9bf711fa159bb', '{"agent":"helper","conversation":"chat","input":{"follow":"up"},"key":"second-turn","labels":{"a":1},"tenant":"acme","user":"u1"}', 'helper', '148e7fff6449efbc', 'acme', '', 'u1', 'second-turn', 'chat', '{"a":1}', '{"follow":"up"}', false, NULL, NULL, '6639732db8de9bf711fa159bb', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for [redacted].', true, '["acme",""]', 1798350934.7091959, 1, NULL, NULL, 0, 0, 200000, 4999452000000, 1, 0, 242, 13, 268000000, 0.016815392000353313, '2026-12-27 05:55:04.725253+00', '2026-12-27 05:55:04.758649+00', '2026-12-27 05:55:04.800882+00');
INSERT INTO public.runward_runs VALUES ('6639732def838953015d272e6', '{"agent":"payer","input":"Please help.","key":"unknown"}', 'payer', '9163288a75ec843d', '', '', NULL, 'unknown', NULL, '{}', 'Please help.', true, NULL, NULL, '6639732def838953015d272e6', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 1798350934.9350986, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 168, 2, 172000000, 0.040248238000003767, '2026-12-27 05:55:04.948915+00', '2026-12-27 05:55:04.968644+00', NULL);
INSERT INTO public.runward_runs VALUES ('6639732e6a6bacf6c4dcc5642', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, NULL, '6639732e842ce17486d145f9e', '6639732e6a6bacf6c4dcc5642', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget; for later runs, raise policy.budget.rounds.', NULL, false, '["",""]', 1798350935.4408126, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 481, 11, 503000000, 0.03435555300006854, '2026-12-27 05:55:05.452335+00', '2026-12-27 05:55:05.480251+00', '2026-12-27 05:55:05.529079+00');
INSERT INTO public.runward_runs VALUES ('6639732f7151139744ce1fb1a', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'rows', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '6639732f7151139744ce1fb1a', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:06.529118+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('6639732e1a7d3a5235a517f99', '{"agent":"mailer","input":"Please help.","key":"rejected"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'rejected', NULL, '{}', 'Please help.', true, NULL, NULL, '6639732e1a7d3a5235a517f99', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'The total is 1200 [S1]. 已打包 for a@example.com.', true, '["",""]', 0, 2, NULL, NULL, 0, 0, 0, 0, 3, 2, 945, 24, 993000000, 0.07977472600009605, '2026-12-27 05:55:05.124982+00', '2026-12-27 05:55:05.159802+00', '2026-12-27 05:55:05.401855+00');
INSERT INTO public.runward_runs VALUES ('6639732e842ce17486d145f9e', '{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}', 'mailer', '868bb6a55618d71b', '', '', NULL, 'retried', NULL, '{}', 'Please help.', true, '6639732e6a6bacf6c4dcc5642', NULL, '6639732e6a6bacf6c4dcc5642', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 311, 9, 329000000, 0.01944727799991597, '2026-12-27 05:55:05.558578+00', '2026-12-27 05:55:05.614855+00', NULL);
INSERT INTO public.runward_runs VALUES ('6639732ea217132e6899c973a', '{"agent":"helper","input":"Never mind."}', 'helper', '148e7fff6449efbc', '', '', NULL, NULL, NULL, '{}', 'Never mind.', true, NULL, NULL, '6639732ea217132e6899c973a', false, NULL, NULL, false, NULL, NULL, 'cancelled', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:05.680378+00', NULL, '2026-12-27 05:55:05.690475+00');
INSERT INTO public.runward_runs VALUES ('6639732ffeb54213eae77a2b2', '{"agent": "helper"}', 'helper', NULL, '', '', NULL, NULL, NULL, '{}', '{"agent": "helper"}', true, NULL, NULL, '6639732ffeb54213eae77a2b2', false, NULL, NULL, false, NULL, NULL, 'failed', 'invalid_task', 'Invalid task: input is missing; add it.', NULL, true, '', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:07.108206+00', NULL, '2026-12-27 05:55:07.108206+00');
INSERT INTO public.runward_runs VALUES ('663973300a06dc2d7b7458e7a', '{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, '8300d18bf219db8c93ec-1', NULL, '{}', 'First row', true, NULL, NULL, '663973300a06dc2d7b7458e7a', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:07.154693+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('663973300a11c57940254a7cc', '{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}', 'helper', '148e7fff6449efbc', '', 'nightly-20260301T020000Z', NULL, 'ff75b3d34b9bbdfc0b67-1', NULL, '{}', 'Second row', true, NULL, NULL, '663973300a11c57940254a7cc', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","nightly-20260301T020000Z"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:55:07.154765+00', NULL, NULL);
INSERT INTO public.runward_schedules VALUES ('nightly', '2026-03-01 02:00:00+00');
INSERT INTO public.runward_sources VALUES ('6639732d8b9d91343a20fd5b2', 'S1', 4, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34');
INSERT INTO public.runward_sources VALUES ('6639732db8de9bf711fa159bb', 'S1', 1, NULL, NULL, NULL, NULL, false, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34');
INSERT INTO public.runward_sources VALUES ('6639732dd6e359c96f79a1567', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO public.runward_sources VALUES ('6639732e1a7d3a5235a517f99', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO public.runward_sources VALUES ('6639732e6a6bacf6c4dcc5642', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO public.runward_sources VALUES ('6639732e842ce17486d145f9e', 'S1', 2, NULL, NULL, NULL, NULL, false, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, '4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945', NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.586509+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 2, 0, 0, 2, 1, 'route', 'helper', 'rule', NULL, 'ok', 'null', NULL, '1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.58671+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'e39dad18634d7e0dd54753519c1d2dbd8fa34143593ed6077798557c40e5a6dd', NULL, false, '{}', 182, 0, 5, 0, false, 1, 2, 192000000, '2026-12-27 05:55:04.606687+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 5, 1, 2, 0, 1, 'tool', 'unlisted', NULL, NULL, 'denied', '{}', NULL, 'cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', NULL, false, '{"fingerprint":"c8ad3f3f2aef654d22c4daf3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.615454+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 4, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.615393+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('6639732d8b9d91343a20fd5b2', 6, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 330, 0, 13, 0, false, 1, 2, 356000000, '2026-12-27 05:55:04.634171+00', 10, false, false);
INSERT INTO public.runward_steps VALUES ('6639732db8de9bf711fa159bb', 1, 0, 1, 0, 1, 'tool', 'order', 'earlier_turn', NULL, 'ok', '{}', NULL, 'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', NULL, true, '{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.615393+00', NULL, false, true);
INSERT INTO public.runward_steps VALUES ('6639732db8de9bf711fa159bb', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, '0cadfde2fbe54ae64759eb6790110d81a63d9c59778e7aa4c008b3f694a0937e', NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.769248+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('6639732db8de9bf711fa159bb', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["order"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', 'f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', false, '{}', 242, 0, 13, 0, false, 1, 2, 268000000, '2026-12-27 05:55:04.784578+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('6639732dd6e359c96f79a1567', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, 'a1d6fa048206b129bef885ed49ab10fe7714494d335e1221639cab92de0b3d11', NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2026-12-27 05:55:04.869558+00', 10, false, false);
INSERT INTO public.runward_steps VALUES ('6639732dd6e359c96f79a1567', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.87959+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('6639732dd6e359c96f79a1567', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, '1bdd1da690705df96480dacc3fbe403ba532c5f63c74bf18974fefdf463356b6', NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2026-12-27 05:55:04.885597+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('6639732dd6e359c96f79a1567', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:04.893883+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('6639732def838953015d272e6', 1, 1, 0, 0, 1, 'model', 'paying', 'loop', NULL, 'ok', '{"tools":["pay"],"max_output_tokens":4096}', NULL, '235699032d46df3f8ba4668e88e64184b98d25aa02ad39194257eaf8d6c76e0e', NULL, false, '{}', 168, 0, 2, 0, false, 1, 2, 172000000, '2026-12-27 05:55:04.988911+00', 19, false, false);
INSERT INTO public.runward_steps VALUES ('6639732def838953015d272e6', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.008203+00', 16, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e1a7d3a5235a517f99', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, '4c67622fc4b16258d77409c7c2c99e542d917611b4c0c13d923d7c05d393848b', NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2026-12-27 05:55:05.166345+00', 14, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e1a7d3a5235a517f99', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.181126+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e1a7d3a5235a517f99', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, 'fbfc98ae495a677696a992d2a0863d4d3e429cc16b4db9a9034c18e6f40b3f25', NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2026-12-27 05:55:05.189933+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e1a7d3a5235a517f99', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'rejected', '{"to":"b@example.com"}', NULL, '1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.364476+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e1a7d3a5235a517f99', 5, 3, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, 'd5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', NULL, false, '{}', 397, 0, 13, 0, false, 1, 2, 423000000, '2026-12-27 05:55:05.364713+00', 34, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e6a6bacf6c4dcc5642', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, 'eb8a5ae53fad8c0c5e3e39a64026205c176077f2f8f9a0418a231ac0707b048e', NULL, false, '{}', 237, 0, 2, 0, false, 1, 2, 241000000, '2026-12-27 05:55:05.492194+00', 12, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e6a6bacf6c4dcc5642', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.504997+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e6a6bacf6c4dcc5642', 3, 2, 0, 0, 1, 'model', 'mailing', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, '416f0d600f44a87d7396a65ecb4acef00434f3c7433f5d2e2f06f3e775b8f3ce', NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 244, 0, 9, 0, false, 1, 2, 262000000, '2026-12-27 05:55:05.516457+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e842ce17486d145f9e', 1, 1, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, 'eb8a5ae53fad8c0c5e3e39a64026205c176077f2f8f9a0418a231ac0707b048e', NULL, false, '{}', 0, 0, 0, 0, false, 1, 2, 0, '2026-12-27 05:55:05.492194+00', 12, false, true);
INSERT INTO public.runward_steps VALUES ('6639732e842ce17486d145f9e', 2, 1, 1, 0, 1, 'tool', 'order', NULL, 'read', 'ok', '{}', NULL, 'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', NULL, false, '{"fingerprint":"f54d7e73dd8752afa4e3aca3"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.504997+00', 11, false, true);
INSERT INTO public.runward_steps VALUES ('6639732e842ce17486d145f9e', 3, 2, 0, 0, 1, 'model', 'mailing', 'loop', NULL, 'ok', '{"tools":["order","send_email"],"max_output_tokens":4096}', NULL, '7f33a69556989069731d3030ed594eab6726bcfa33a6174e56b939ca61f65146', NULL, false, '{}', 311, 0, 9, 0, false, 1, 2, 329000000, '2026-12-27 05:55:05.627921+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('6639732e842ce17486d145f9e', 4, 2, 1, 0, 1, 'tool', 'send_email', NULL, 'write', 'held', '{"to":"b@example.com"}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"7e06086740f9c1cade7c15b4"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:55:05.639427+00', 0, false, false);
INSERT INTO public.runward_texts VALUES ('1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe', 'The task has the keyword ''order''.');
INSERT INTO public.runward_texts VALUES ('4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945', '[]');
INSERT INTO public.runward_texts VALUES ('e39dad18634d7e0dd54753519c1d2dbd8fa34143593ed6077798557c40e5a6dd', '{"text":"","calls":[{"id":"call_545781a128b6e9a463e7","name":"order","arguments":{}},{"id":"call_545781a1a4cb69710d42","name":"unlisted","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b', '{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]}');
INSERT INTO public.runward_texts VALUES ('e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34', '{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}');
INSERT INTO public.runward_texts VALUES ('d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6', '{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615', '{"text":"The total is 1200 [S1]. 已打包 for [redacted].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('0cadfde2fbe54ae64759eb6790110d81a63d9c59778e7aa4c008b3f694a0937e', '[{"question":"My order?","answer":"The total is 1200 [S1]. 已打包 for [redacted].","route":"helper","sources":["S1"]}]');
INSERT INTO public.runward_texts VALUES ('a1d6fa048206b129bef885ed49ab10fe7714494d335e1221639cab92de0b3d11', '{"text":"","calls":[{"id":"call_e2ce8a20e7ccff99a5a0","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664', '{"order_id":"A1","total":1200,"status":"packed","owner":null}');
INSERT INTO public.runward_texts VALUES ('1bdd1da690705df96480dacc3fbe403ba532c5f63c74bf18974fefdf463356b6', '{"text":"","calls":[{"id":"call_e2ce8a20e06596fa0e2b","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('235699032d46df3f8ba4668e88e64184b98d25aa02ad39194257eaf8d6c76e0e', '{"text":"","calls":[{"id":"call_64b082de4c3b416d7fbb","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('4c67622fc4b16258d77409c7c2c99e542d917611b4c0c13d923d7c05d393848b', '{"text":"","calls":[{"id":"call_e2ce8a20c7e92d377e3d","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('fbfc98ae495a677696a992d2a0863d4d3e429cc16b4db9a9034c18e6f40b3f25', '{"text":"","calls":[{"id":"call_e2ce8a20948480c12219","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0', '{"error":"rejected","message":"A person rejected this call.","note":"Not now."}');
INSERT INTO public.runward_texts VALUES ('eb8a5ae53fad8c0c5e3e39a64026205c176077f2f8f9a0418a231ac0707b048e', '{"text":"","calls":[{"id":"call_e2ce8a205abc9c5e1851","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('416f0d600f44a87d7396a65ecb4acef00434f3c7433f5d2e2f06f3e775b8f3ce', '{"text":"","calls":[{"id":"call_e2ce8a20ba29ffc8880d","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('7f33a69556989069731d3030ed594eab6726bcfa33a6174e56b939ca61f65146', '{"text":"","calls":[{"id":"call_e2ce8a20e6238855df19","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO public.runward_tick_inputs VALUES ('nightly-20260301T020000Z', 0, '8300d18bf219db8c93ec-1', '{"input":"First row"}');
INSERT INTO public.runward_tick_inputs VALUES ('nightly-20260301T020000Z', 1, 'ff75b3d34b9bbdfc0b67-1', '{"input":"Second row"}');
INSERT INTO public.runward_ticks VALUES ('nightly-20260301T020000Z', 'nightly', '2026-03-01 02:00:00+00', 'started', '', true, './out.csv', '["input"]', 2);
INSERT INTO public.runward_version VALUES ('0002');
ALTER TABLE ONLY public.runward_agent_versions
    ADD CONSTRAINT runward_agent_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.runward_api_keys
    ADD CONSTRAINT runward_api_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runward_api_keys
    ADD CONSTRAINT runward_api_keys_sha256 UNIQUE (sha256);
ALTER TABLE ONLY public.runward_approvals
    ADD CONSTRAINT runward_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_approvals
    ADD CONSTRAINT runward_approvals_step UNIQUE (run_id, seq, reason);
ALTER TABLE ONLY public.runward_batches
    ADD CONSTRAINT runward_batches_pkey PRIMARY KEY (tenant, name);
ALTER TABLE ONLY public.runward_citations
    ADD CONSTRAINT runward_citations_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY public.runward_decisions
    ADD CONSTRAINT runward_decisions_pkey PRIMARY KEY (run_id, seq, policy, rule);
ALTER TABLE ONLY public.runward_deliveries
    ADD CONSTRAINT runward_deliveries_pkey PRIMARY KEY (event_id, destination);
ALTER TABLE ONLY public.runward_late_outcomes
    ADD CONSTRAINT runward_late_outcomes_pkey PRIMARY KEY (run_id, seq);
ALTER TABLE ONLY public.runward_ledgers
    ADD CONSTRAINT runward_ledgers_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.runward_reservations
    ADD CONSTRAINT runward_reservations_pkey PRIMARY KEY (id, scope);
ALTER TABLE ONLY public.runward_runs
    ADD CONSTRAINT runward_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_schedules
    ADD CONSTRAINT runward_schedules_pkey PRIMARY KEY (name);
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
CREATE INDEX ix_runward_reservations_scope ON public.runward_reservations USING btree (scope);
CREATE INDEX runward_approvals_pending ON public.runward_approvals USING btree (expires_at) WHERE ((status)::text = 'pending'::text);
CREATE INDEX runward_deliveries_due ON public.runward_deliveries USING btree (destination, due_at) WHERE ((status)::text = 'pending'::text);
CREATE INDEX runward_deliveries_failed ON public.runward_deliveries USING btree (destination) WHERE ((status)::text = 'failed'::text);
CREATE INDEX runward_deliveries_run ON public.runward_deliveries USING btree (run_id);
CREATE INDEX runward_runs_agent ON public.runward_runs USING btree (agent, id);
CREATE INDEX runward_runs_batch ON public.runward_runs USING btree (batch, tenant, id) WHERE ((batch)::text <> ''::text);
CREATE INDEX runward_runs_conversation ON public.runward_runs USING btree (conversation, tenant, id) WHERE (conversation IS NOT NULL);
CREATE UNIQUE INDEX runward_runs_key ON public.runward_runs USING btree (tenant, batch, key) WHERE ((key IS NOT NULL) AND (retried_by IS NULL));
CREATE INDEX runward_runs_queue ON public.runward_runs USING btree (lane, id, not_before) WHERE ((status)::text = 'queued'::text);
CREATE INDEX runward_runs_rare ON public.runward_runs USING btree (status, id) WHERE ((status)::text = ANY ((ARRAY['waiting'::character varying, 'stopped'::character varying, 'failed'::character varying, 'cancelled'::character varying])::text[]));
CREATE INDEX runward_runs_running ON public.runward_runs USING btree (tenant, batch) WHERE ((status)::text = 'running'::text);
CREATE INDEX runward_runs_tenant ON public.runward_runs USING btree (tenant, id);
CREATE INDEX runward_runs_user ON public.runward_runs USING btree (user_id, id) WHERE (user_id IS NOT NULL);
CREATE INDEX runward_sources_content ON public.runward_sources USING btree (content_sha256);
CREATE INDEX runward_steps_result ON public.runward_steps USING btree (result_sha256) WHERE (result_sha256 IS NOT NULL);
CREATE INDEX runward_steps_shown ON public.runward_steps USING btree (shown_result_sha256) WHERE (shown_result_sha256 IS NOT NULL);
ALTER TABLE ONLY public.runward_approvals
    ADD CONSTRAINT runward_approvals_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.runward_sources
    ADD CONSTRAINT runward_sources_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_steps
    ADD CONSTRAINT runward_steps_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_tick_inputs
    ADD CONSTRAINT runward_tick_inputs_tick_fkey FOREIGN KEY (tick) REFERENCES public.runward_ticks(name) ON DELETE CASCADE;
