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
    usd bigint NOT NULL
);
CREATE TABLE public.runward_model_gates (
    model character varying NOT NULL,
    wanted_until double precision NOT NULL
);
CREATE TABLE public.runward_model_turns (
    id character varying NOT NULL,
    model character varying NOT NULL,
    run_id character varying NOT NULL,
    run_attempt integer NOT NULL,
    tokens bigint NOT NULL,
    taken_at double precision NOT NULL,
    is_open boolean NOT NULL
);
CREATE TABLE public.runward_reservations (
    run_id character varying NOT NULL,
    seq integer NOT NULL,
    scope character varying NOT NULL,
    tokens bigint NOT NULL,
    usd bigint NOT NULL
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
INSERT INTO public.runward_agent_versions VALUES ('493402c2129363af', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('fbbfac77a38326dc', '{"description":"","model":"router","summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{"clerk":{"when":"Orders.","keywords":[],"patterns":[]},"strict":{"when":"Prices.","keywords":[],"patterns":[]}},"default_route":null,"specialists":{"clerk":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}},"strict":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}}}');
INSERT INTO public.runward_agent_versions VALUES ('18f901cad46c7ae7', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":{"model":"auditor","revisions":1,"instructions":""},"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('8170a039feb3fac1', '{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('b343a8eeeb377f1f', '{"description":"Its checks will change.","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_agent_versions VALUES ('967ea5e4588d0558', '{"description":"","model":"busy","summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO public.runward_approvals VALUES ('663971e72b2da074539d9828c', '663971e4d40bb4baa36274d9b', 4, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:22.308818+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e7a36189ae33a9abd5a', '663971e7843f9c41fd2e7c573', 3, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:22.801175+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e7d9332322ef9017048', '663971e7b5de2222e442fc71f', 3, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:23.021616+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e7f8f20cf98015098f6', '663971e7e524e644731062841', 2, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:23.151642+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e82abea1e54f1b8826a', '663971e80593dc45d1764dc45', 2, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:23.355616+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e86055994841fc2b9c9', '663971e83892a987c6282d301', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2026-12-27 05:49:23.575126+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e87d2311015be1b7e0c', '663971e869de85f05ef57dca3', 2, 'outcome_unknown', 'pending', 'The call was sent, and its outcome is unknown. Find out whether it took effect.', '[]', '2026-12-27 05:49:23.693098+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e8b50db9ea489c32349', '663971e88ccf6a1896f555a4a', 6, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:23.922134+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e8e6a3c794f4c8ae435', '663971e8bc96ac30f953367f3', 4, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:24.125239+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e9327f9f30df573ae4b', '663971e922f5afeec40b760b3', 5, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:24.435957+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e995f07f13551dc8a15', '663971e9498f614fccc9cee1d', 5, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:24.843266+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971ea02c1f0247f81bf894', '663971e9dade68a696d545be1', 5, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:25.288985+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971ea23138caaba4bc8880', '663971ea0c456c80a89ce01e8', 5, 'approval', 'pending', 'This call changes something.', '[]', '2026-12-27 05:49:25.421364+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e7a35e4dcffcd59942d', '663971e7843f9c41fd2e7c573', 2, 'approval', 'approved', 'This call changes something.', '[]', '2026-12-27 05:49:22.801118+00', NULL, 'ann', '2026-12-27 05:49:25.481855+00', NULL, NULL);
INSERT INTO public.runward_approvals VALUES ('663971e7d92eaea098cdb4d9e', '663971e7b5de2222e442fc71f', 2, 'approval', 'rejected', 'This call changes something.', '[]', '2026-12-27 05:49:23.021537+00', NULL, 'ann', '2026-12-27 05:49:25.501893+00', 'Too little.', 'Too little.');
INSERT INTO public.runward_approvals VALUES ('663971e7716d59698ac4dba85', '663971e75240a7fa300912bed', 2, 'approval', 'approved', 'This call changes something.', '[]', '2026-12-27 05:49:22.596555+00', NULL, 'ann', '2026-12-27 05:49:26.076811+00', NULL, NULL);
INSERT INTO public.runward_batches VALUES ('', 'rows', 1000000, NULL, 'e7621c4fb156dd38e38a', NULL);
INSERT INTO public.runward_citations VALUES ('663971e8ec96de6892fa7ce83', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true);
INSERT INTO public.runward_citations VALUES ('663971e90237674f922bcfebd', 1, 'It ships on Monday', 'S2', 'find_order', 'S2', NULL, '{"order_id":"B2","status":"It ships on Monday"}', true);
INSERT INTO public.runward_citations VALUES ('663971ea478b96ae308b6759b', 1, 'It ships on Monday', 'S1', 'find_order', 'S1', NULL, '{"order_id":"A1","status":"It ships on Monday"}', true);
INSERT INTO public.runward_decisions VALUES ('663971e4d40bb4baa36274d9b', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e75240a7fa300912bed', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e7843f9c41fd2e7c573', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e7843f9c41fd2e7c573', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e7b5de2222e442fc71f', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e7b5de2222e442fc71f', 3, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e7e524e644731062841', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e80593dc45d1764dc45', 2, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e88ccf6a1896f555a4a', 6, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e8bc96ac30f953367f3', 1, 'auditor', 'audit_findings', 'deny', 'Make the refund first.');
INSERT INTO public.runward_decisions VALUES ('663971e8bc96ac30f953367f3', 4, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e922f5afeec40b760b3', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e9498f614fccc9cee1d', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1.');
INSERT INTO public.runward_decisions VALUES ('663971e9498f614fccc9cee1d', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971e9ba1130cc774d075ec', 3, 'budget', 'budget_rounds', 'deny', 'The run has used its 2 rounds.');
INSERT INTO public.runward_decisions VALUES ('663971e9dade68a696d545be1', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1.');
INSERT INTO public.runward_decisions VALUES ('663971e9dade68a696d545be1', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_decisions VALUES ('663971ea0c456c80a89ce01e8', 3, 'citations', 'citation_figure', 'deny', 'The check failed for statements that cite S1.');
INSERT INTO public.runward_decisions VALUES ('663971ea0c456c80a89ce01e8', 5, 'approval', 'write', 'hold', 'This call changes something.');
INSERT INTO public.runward_ledgers VALUES ('["admission",""]', 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"] refused', 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["batch","","rows"]', 5843, 9959000000);
INSERT INTO public.runward_ledgers VALUES ('["admission","acme"]', 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2026-12-27"] refused', 0, 0);
INSERT INTO public.runward_ledgers VALUES ('["tenant","acme","2026-12-27"]', 5036, 9139000000);
INSERT INTO public.runward_model_gates VALUES ('router', 0);
INSERT INTO public.runward_model_gates VALUES ('auditor', 0);
INSERT INTO public.runward_model_gates VALUES ('default', 1798350565.16701);
INSERT INTO public.runward_model_gates VALUES ('busy', 0);
INSERT INTO public.runward_model_turns VALUES ('663971e6f5313185bfa86b015', 'default', '663971e4d40bb4baa36274d9b', 1, 365, 1798350562.1025226, false);
INSERT INTO public.runward_model_turns VALUES ('663971e723193fedfad0fdcf0', 'default', '663971e4d40bb4baa36274d9b', 1, 440, 1798350562.2790272, false);
INSERT INTO public.runward_model_turns VALUES ('663971e76a25a86d2c5f0742f', 'default', '663971e75240a7fa300912bed', 1, 364, 1798350562.5702267, false);
INSERT INTO public.runward_model_turns VALUES ('663971e79d9e7d1ac7f6b1d7e', 'default', '663971e7843f9c41fd2e7c573', 1, 372, 1798350562.7804542, false);
INSERT INTO public.runward_model_turns VALUES ('663971e7d19401bd093f3c0fb', 'default', '663971e7b5de2222e442fc71f', 1, 372, 1798350562.9946954, false);
INSERT INTO public.runward_model_turns VALUES ('663971e7ec9a88a13b4c76e80', 'default', '663971e7e524e644731062841', 1, 367, 1798350563.1049833, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8215c46e9aa82b4d5f', 'default', '663971e80593dc45d1764dc45', 1, 369, 1798350563.3192017, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8538f8a3c7c55055a4', 'default', '663971e83892a987c6282d301', 1, 361, 1798350563.5268295, false);
INSERT INTO public.runward_model_turns VALUES ('663971e871ff8c33fd66d96c4', 'default', '663971e869de85f05ef57dca3', 1, 364, 1798350563.6491575, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8a612f02c083135e46', 'router', '663971e88ccf6a1896f555a4a', 1, 94, 1798350563.8625932, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8a955bb5b18da43452', 'default', '663971e88ccf6a1896f555a4a', 1, 366, 1798350563.8801672, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8afe4c81fbb81027c2', 'default', '663971e88ccf6a1896f555a4a', 1, 440, 1798350563.9052577, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8d7d56231c83ab0e8f', 'default', '663971e8bc96ac30f953367f3', 1, 361, 1798350564.0666764, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8dc1df27dfaffc5b9d', 'auditor', '663971e8bc96ac30f953367f3', 1, 192, 1798350564.0884209, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8e111c22c5393087a5', 'default', '663971e8bc96ac30f953367f3', 1, 416, 1798350564.1077507, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8f418faa26917ada3b', 'default', '663971e8ec96de6892fa7ce83', 1, 366, 1798350564.1823297, false);
INSERT INTO public.runward_model_turns VALUES ('663971e8f9a694f9caaebe5f5', 'default', '663971e8ec96de6892fa7ce83', 1, 441, 1798350564.2065392, false);
INSERT INTO public.runward_model_turns VALUES ('663971e911bea21cdb1f23cd1', 'default', '663971e90237674f922bcfebd', 1, 413, 1798350564.3096066, false);
INSERT INTO public.runward_model_turns VALUES ('663971e91a0816430618b77ae', 'default', '663971e90237674f922bcfebd', 1, 488, 1798350564.3396847, false);
INSERT INTO public.runward_model_turns VALUES ('663971e92d1523736b91997ce', 'default', '663971e922f5afeec40b760b3', 1, 457, 1798350564.4192789, false);
INSERT INTO public.runward_model_turns VALUES ('663971e943c5d87986a1e652c', 'default', '663971e9384df27afed3d670c', 1, 120, 1798350564.508973, false);
INSERT INTO public.runward_model_turns VALUES ('663971e96040cc05a33cf157c', 'default', '663971e9498f614fccc9cee1d', 1, 369, 1798350564.6250575, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9664deb0382540832a', 'default', '663971e9498f614fccc9cee1d', 1, 120, 1798350564.6509445, false);
INSERT INTO public.runward_model_turns VALUES ('663971e969b9bee8d19da9cf6', 'default', '663971e9498f614fccc9cee1d', 1, 573, 1798350564.8254225, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9c3d85921078e6d81c', 'default', '663971e9ba1130cc774d075ec', 1, 361, 1798350565.033395, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9c8af18279304c5b04', 'default', '663971e9ba1130cc774d075ec', 1, 233, 1798350565.0552113, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9f7b2caeb4642e0be7', 'default', '663971e9dade68a696d545be1', 1, 366, 1798350565.2451634, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9fb875e32b55ed5b2d', 'default', '663971e9dade68a696d545be1', 1, 442, 1798350565.2619948, false);
INSERT INTO public.runward_model_turns VALUES ('663971e9fe9fbf499c31875de', 'default', '663971e9dade68a696d545be1', 1, 505, 1798350565.274249, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea137d152426c93d1f9', 'default', '663971ea0c456c80a89ce01e8', 1, 370, 1798350565.359066, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea1a6263bdd1a512cac', 'default', '663971ea0c456c80a89ce01e8', 1, 446, 1798350565.3887026, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea1d87fc58af5931790', 'default', '663971ea0c456c80a89ce01e8', 1, 508, 1798350565.4019835, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea62d12766fd122b20b', 'default', '663971ea478b96ae308b6759b', 1, 367, 1798350565.6849759, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea62ef12d90fe6a6002', 'default', '663971ea479a7fdfd5ae2d226', 1, 367, 1798350565.6849759, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea7006c9b512af85998', 'default', '663971ea479a7fdfd5ae2d226', 1, 4667, 1798350565.742288, true);
INSERT INTO public.runward_model_turns VALUES ('663971ea6dc186f0c020ae395', 'default', '663971ea478b96ae308b6759b', 1, 442, 1798350565.7324736, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea93d43497ab32bf60d', 'default', '663971ea838a8acbe4d0cc1c1', 1, 365, 1798350565.889869, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea93b5894c957f4d15d', 'default', '663971ea8280c79a814888c8e', 1, 363, 1798350565.889869, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea96ad7d45bf4142c59', 'busy', '663971ea84f4e018c5676ff5a', 1, 366, 1798350565.8988209, false);
INSERT INTO public.runward_model_turns VALUES ('663971ea9a391607ea1b03bd4', 'default', '663971ea7fcb47c04c1d35dd1', 1, 368, 1798350565.9151351, false);
INSERT INTO public.runward_model_turns VALUES ('663971eaa32a1b6d301074eb3', 'busy', '663971ea84f4e018c5676ff5a', 1, 0, 1798350565.9512572, false);
INSERT INTO public.runward_model_turns VALUES ('663971eaab476bc272deb56cc', 'default', '663971ea7fcb47c04c1d35dd1', 1, 4668, 1798350565.9879868, true);
INSERT INTO public.runward_reservations VALUES ('663971ea479a7fdfd5ae2d226', 3, '["batch","","rows"]', 4667, 8763000000);
INSERT INTO public.runward_reservations VALUES ('663971ea7fcb47c04c1d35dd1', 3, '["tenant","acme","2026-12-27"]', 4668, 8764000000);
INSERT INTO public.runward_runs VALUES ('663971e83892a987c6282d301', '{"agent":"clerk","input":"Case unknown.","key":"unknown"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown', NULL, '{}', 'Case unknown.', true, NULL, NULL, '663971e83892a987c6282d301', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 2, 363000000, 0.03822225999999773, '2026-12-27 05:49:23.412437+00', '2026-12-27 05:49:23.520549+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e7e524e644731062841', '{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken', NULL, '{}', 'Case overtaken.', true, NULL, NULL, '663971e7e524e644731062841', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 360, 7, 374000000, 0.03807191300006707, '2026-12-27 05:49:23.070662+00', '2026-12-27 05:49:23.097941+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e4d40bb4baa36274d9b', '{"agent":"clerk","input":"Case held.","key":"held"}', 'clerk', '493402c2129363af', '', '', NULL, 'held', NULL, '{}', 'Case held.', true, NULL, NULL, '663971e4d40bb4baa36274d9b', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 793, 12, 817000000, 0.16641843900004005, '2026-12-27 05:49:19.855002+00', '2026-12-27 05:49:22.052621+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e8bc96ac30f953367f3', '{"agent":"audited","input":"Case audited.","key":"audited"}', 'audited', '18f901cad46c7ae7', '', '', NULL, 'audited', NULL, '{}', 'Case audited.', true, NULL, NULL, '663971e8bc96ac30f953367f3', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 946, 23, 992000000, 0.024649165000028006, '2026-12-27 05:49:23.953125+00', '2026-12-27 05:49:24.061292+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e80593dc45d1764dc45', '{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}', 'clerk', '493402c2129363af', '', '', NULL, 'overtaken-to-reject', NULL, '{}', 'Case overtaken-to-reject.', true, NULL, NULL, '663971e80593dc45d1764dc45', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 7, 376000000, 0.030337822000092274, '2026-12-27 05:49:23.203614+00', '2026-12-27 05:49:23.313624+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e88ccf6a1896f555a4a', '{"agent":"desk","input":"Case routed.","key":"routed"}', 'desk', 'fbbfac77a38326dc', '', '', NULL, 'routed', NULL, '{}', 'Case routed.', true, NULL, NULL, '663971e88ccf6a1896f555a4a', false, NULL, NULL, false, 'clerk', NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 2, 886, 14, 914000000, 0.03012410499991347, '2026-12-27 05:49:23.75747+00', '2026-12-27 05:49:23.853258+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e869de85f05ef57dca3', '{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}', 'clerk', '493402c2129363af', '', '', NULL, 'unknown-to-run-again', NULL, '{}', 'Case unknown-to-run-again.', true, NULL, NULL, '663971e869de85f05ef57dca3', false, NULL, NULL, false, NULL, NULL, 'waiting', 'outcome_unknown', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 362, 2, 366000000, 0.036459472000046844, '2026-12-27 05:49:23.614441+00', '2026-12-27 05:49:23.645425+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e922f5afeec40b760b3', '{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-3', 'chat', '{}', 'Case turn-3.', true, NULL, NULL, '663971e922f5afeec40b760b3', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 452, 5, 462000000, 0.021241773000042485, '2026-12-27 05:49:24.372491+00', '2026-12-27 05:49:24.396996+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e8ec96de6892fa7ce83', '{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-1', 'chat', '{}', 'Case turn-1.', true, NULL, NULL, '663971e8ec96de6892fa7ce83', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 794, 13, 820000000, 0.025571206999984497, '2026-12-27 05:49:24.149777+00', '2026-12-27 05:49:24.174429+00', '2026-12-27 05:49:24.21897+00');
INSERT INTO public.runward_runs VALUES ('663971e90237674f922bcfebd', '{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}', 'clerk', '493402c2129363af', '', '', 'u1', 'turn-2', 'chat', '{}', 'Case turn-2.', true, NULL, NULL, '663971e90237674f922bcfebd', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S2].', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 888, 13, 914000000, 0.0409583800000064, '2026-12-27 05:49:24.23833+00', '2026-12-27 05:49:24.285526+00', '2026-12-27 05:49:24.358462+00');
INSERT INTO public.runward_runs VALUES ('663971e9384df27afed3d670c', '{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}', 'clerk', '493402c2129363af', '', '', NULL, 'done-with-a-write', NULL, '{}', 'Case done-with-a-write.', true, NULL, NULL, '663971e9384df27afed3d670c', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 0, 100, 20, 140000000, 0.006190666999941641, '2026-12-27 05:49:24.459896+00', '2026-12-27 05:49:24.504853+00', '2026-12-27 05:49:24.521099+00');
INSERT INTO public.runward_runs VALUES ('663971e9498f614fccc9cee1d', '{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused-with-a-write', NULL, '{}', 'Case refused-with-a-write.', true, NULL, NULL, '663971e9498f614fccc9cee1d', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1030, 32, 1094000000, 0.03299197700005152, '2026-12-27 05:49:24.530568+00', '2026-12-27 05:49:24.616054+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e9ba1130cc774d075ec', '{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}', 'clerk', '493402c2129363af', '', '', NULL, 'stopped', NULL, '{}', 'Case stopped.', true, NULL, NULL, '663971e9ba1130cc774d075ec', false, NULL, NULL, false, NULL, NULL, 'stopped', 'budget_rounds', 'The run has used its 2 rounds. `runward retry` goes on with a fresh budget; for later runs, raise policy.budget.rounds.', 'Handled.', true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 2, 1, 590, 4, 598000000, 0.024452397000118253, '2026-12-27 05:49:24.991405+00', '2026-12-27 05:49:25.029008+00', '2026-12-27 05:49:25.081246+00');
INSERT INTO public.runward_runs VALUES ('663971ea0c456c80a89ce01e8', '{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}', 'changing', 'b343a8eeeb377f1f', '', '', NULL, 'refused-by-old-checks', NULL, '{}', 'Case refused-by-old-checks.', true, NULL, NULL, '663971ea0c456c80a89ce01e8', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1305, 19, 1343000000, 0.0373681729998907, '2026-12-27 05:49:25.328116+00', '2026-12-27 05:49:25.351493+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e7b5de2222e442fc71f', '{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-rejected', NULL, '{}', 'Case one-of-two-rejected.', true, NULL, NULL, '663971e7b5de2222e442fc71f', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.012889826999980869, '2026-12-27 05:49:22.877126+00', '2026-12-27 05:49:22.987096+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e9dade68a696d545be1', '{"agent":"strict","input":"Case refused.","key":"refused"}', 'strict', '8170a039feb3fac1', '', '', NULL, 'refused', NULL, '{}', 'Case refused.', true, NULL, NULL, '663971e9dade68a696d545be1', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 3, 2, 1294, 19, 1332000000, 0.023361498999975083, '2026-12-27 05:49:25.125779+00', '2026-12-27 05:49:25.240872+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971e7843f9c41fd2e7c573', '{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'one-of-two-approved', NULL, '{}', 'Case one-of-two-approved.', true, NULL, NULL, '663971e7843f9c41fd2e7c573', false, NULL, NULL, false, NULL, NULL, 'waiting', 'approval', NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 2, 362, 10, 382000000, 0.008334603999969659, '2026-12-27 05:49:22.6738+00', '2026-12-27 05:49:22.773889+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971ea479a7fdfd5ae2d226', '{"agent":"clerk","input":"Case row-started.","key":"row-started"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-started', NULL, '{}', 'Case row-started.', true, NULL, NULL, '663971ea479a7fdfd5ae2d226', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["","rows"]', 0, 1, 'vm:2302:4c5a02', 1798350571.771242, 0, 0, 901, 914000000, 1, 1, 931, 4103, 9137000000, 0.07001694199993835, '2026-12-27 05:49:25.571074+00', '2026-12-27 05:49:25.679975+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971ea478b96ae308b6759b', '{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-ended', NULL, '{}', 'Case row-ended.', true, NULL, NULL, '663971ea478b96ae308b6759b', false, NULL, NULL, false, NULL, NULL, 'succeeded', NULL, NULL, 'It ships on Monday [S1].', true, '["","rows"]', 0, 1, NULL, NULL, 0, 0, 901, 914000000, 2, 1, 796, 13, 822000000, 0.059792324999875746, '2026-12-27 05:49:25.570938+00', '2026-12-27 05:49:25.679964+00', '2026-12-27 05:49:25.763481+00');
INSERT INTO public.runward_runs VALUES ('663971e75240a7fa300912bed', '{"agent":"clerk","input":"Case approved.","key":"approved"}', 'clerk', '493402c2129363af', '', '', NULL, 'approved', NULL, '{}', 'Case approved.', true, NULL, NULL, '663971e75240a7fa300912bed', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 5, 369000000, 0.01087074899999152, '2026-12-27 05:49:22.469262+00', '2026-12-27 05:49:22.563888+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971eac6059d69c39832457', '{"agent":"clerk","input":"Case queued.","key":"queued"}', 'clerk', '493402c2129363af', '', '', NULL, 'queued', NULL, '{}', 'Case queued.', true, NULL, NULL, '663971eac6059d69c39832457', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:49:26.088911+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('663971ead27de670fd3b63575', '{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}', 'clerk', '493402c2129363af', '', 'rows', NULL, 'row-queued', NULL, '{}', 'Case row-queued.', true, NULL, NULL, '663971ead27de670fd3b63575', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["","rows"]', 0, 0, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-27 05:49:26.139935+00', NULL, NULL);
INSERT INTO public.runward_runs VALUES ('663971ea838a8acbe4d0cc1c1', '{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'idempotent-started', NULL, '{}', 'Case idempotent-started.', true, NULL, NULL, '663971ea838a8acbe4d0cc1c1', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:2302:4c5a02', 1798350571.928304, 0, 0, 0, 0, 1, 1, 362, 3, 368000000, 0.023321690999978273, '2026-12-27 05:49:25.817029+00', '2026-12-27 05:49:25.880139+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971ea8280c79a814888c8e', '{"agent":"clerk","input":"Case write-started.","key":"write-started"}', 'clerk', '493402c2129363af', '', '', NULL, 'write-started', NULL, '{}', 'Case write-started.', true, NULL, NULL, '663971ea8280c79a814888c8e', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["",""]', 0, 1, 'vm:2302:4c5a02', 1798350571.9283073, 0, 0, 0, 0, 1, 1, 361, 2, 365000000, 0.02384596899992175, '2026-12-27 05:49:25.812827+00', '2026-12-27 05:49:25.880128+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971ea84f4e018c5676ff5a', '{"agent":"patient","input":"Case throttled.","key":"throttled"}', 'patient', '967ea5e4588d0558', '', '', NULL, 'throttled', NULL, '{}', 'Case throttled.', true, NULL, NULL, '663971ea84f4e018c5676ff5a', false, NULL, NULL, false, NULL, NULL, 'queued', NULL, NULL, NULL, true, '["",""]', 1798350585.9751515, 1, NULL, NULL, 0, 0, 0, 0, 1, 1, 359, 7, 373000000, 0.04683694799996374, '2026-12-27 05:49:25.822412+00', '2026-12-27 05:49:25.880143+00', NULL);
INSERT INTO public.runward_runs VALUES ('663971ea7fcb47c04c1d35dd1', '{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}', 'clerk', '493402c2129363af', 'acme', '', NULL, 'model-started', NULL, '{}', 'Case model-started.', true, NULL, NULL, '663971ea7fcb47c04c1d35dd1', false, NULL, NULL, false, NULL, NULL, 'running', NULL, NULL, NULL, true, '["acme",""]', 0, 1, 'vm:2302:4c5a02', 1798350572.00652, 0, 0, 901, 914000000, 1, 1, 933, 4103, 9139000000, 0.06153941499985649, '2026-12-27 05:49:25.801357+00', '2026-12-27 05:49:25.904257+00', NULL);
INSERT INTO public.runward_sources VALUES ('663971e4d40bb4baa36274d9b', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e88ccf6a1896f555a4a', 'S1', 4, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e8ec96de6892fa7ce83', 'S1', 3, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e90237674f922bcfebd', 'S1', 1, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e90237674f922bcfebd', 'S2', 4, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892');
INSERT INTO public.runward_sources VALUES ('663971e922f5afeec40b760b3', 'S1', 1, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e922f5afeec40b760b3', 'S2', 2, NULL, NULL, NULL, NULL, false, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892');
INSERT INTO public.runward_sources VALUES ('663971e9498f614fccc9cee1d', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971e9ba1130cc774d075ec', 'S1', 2, NULL, NULL, NULL, NULL, false, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51');
INSERT INTO public.runward_sources VALUES ('663971e9dade68a696d545be1', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971ea0c456c80a89ce01e8', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971ea478b96ae308b6759b', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971ea479a7fdfd5ae2d226', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971ea84f4e018c5676ff5a', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_sources VALUES ('663971ea7fcb47c04c1d35dd1', 'S1', 2, NULL, NULL, NULL, NULL, false, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO public.runward_steps VALUES ('663971e4d40bb4baa36274d9b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '4b3afb448db9d24db09e62617a52a3f06a560f3c47bb171af9108b910969d344', NULL, false, '{}', 358, 0, 7, 0, false, 1, 2, 372000000, '2026-12-27 05:49:22.121073+00', 130, false, false);
INSERT INTO public.runward_steps VALUES ('663971e4d40bb4baa36274d9b', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:22.252109+00', 23, false, false);
INSERT INTO public.runward_steps VALUES ('663971e4d40bb4baa36274d9b', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '793fa8855ba99d7a7eddf0e4953c2d615c3efc8059655c8ac130897bc87be9d2', NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2026-12-27 05:49:22.284956+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e4d40bb4baa36274d9b', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:22.295145+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e75240a7fa300912bed', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b5c41122c876becc54b78d56dfa62145ebefe29b936d695905d31637529bb00c', NULL, false, '{}', 359, 0, 5, 0, false, 1, 2, 369000000, '2026-12-27 05:49:22.573645+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e75240a7fa300912bed', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:22.583664+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7843f9c41fd2e7c573', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '478c8344836bc99fa28fca7d7f06d94161ed5f815c7cb712b4cee6e39fb9fa80', NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2026-12-27 05:49:22.786339+00', 7, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7843f9c41fd2e7c573', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:22.793715+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7843f9c41fd2e7c573', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:22.79387+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7b5de2222e442fc71f', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b9ee73a445a90dbc8e007566ac523193484e19f37725a9f9f278f8472d433d6a', NULL, false, '{}', 362, 0, 10, 0, false, 1, 2, 382000000, '2026-12-27 05:49:22.999635+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7b5de2222e442fc71f', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.011136+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7b5de2222e442fc71f', 3, 1, 2, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.011251+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7e524e644731062841', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'a7cf244d7227e839d60902205d8e343563a3826d82983d97915a2d6693b01256', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2026-12-27 05:49:23.111132+00', 10, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7e524e644731062841', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.121599+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e7e524e644731062841', 3, 1, 2, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.121711+00', 21, false, false);
INSERT INTO public.runward_steps VALUES ('663971e80593dc45d1764dc45', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b54bdddb45c99e380aa7d379db0069f92fbbd98a92e33990e1480cf0b0077374', NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2026-12-27 05:49:23.322848+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('663971e80593dc45d1764dc45', 2, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.334083+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e80593dc45d1764dc45', 3, 1, 2, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.334203+00', 14, false, false);
INSERT INTO public.runward_steps VALUES ('663971e83892a987c6282d301', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'd7dbcae75be3f698a288697fc4bc34921b4e509a32fedf25a5adfd8b5fa67e96', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2026-12-27 05:49:23.536497+00', 20, false, false);
INSERT INTO public.runward_steps VALUES ('663971e83892a987c6282d301', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.55697+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('663971e869de85f05ef57dca3', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '246eed3dd0b8c7185769bffae3899721b8506eda5a1881abdff8aa07812059dd', NULL, false, '{}', 362, 0, 2, 0, false, 1, 2, 366000000, '2026-12-27 05:49:23.654773+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e869de85f05ef57dca3', 2, 1, 1, 0, 1, 'tool', 'pay', NULL, 'write', 'unknown', '{}', NULL, '80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', NULL, false, '{"fingerprint":"a6b12f8d16e954dbb78e09c0"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.664361+00', 22, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 1, 0, 0, 1, 1, 'model', 'router', 'route', NULL, 'ok', '{"tools":[],"max_output_tokens":2048}', NULL, '77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d', NULL, false, '{}', 92, 0, 2, 0, false, 1, 2, 96000000, '2026-12-27 05:49:23.866248+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 2, 0, 0, 2, 1, 'route', 'clerk', 'model', NULL, 'ok', 'null', NULL, 'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', NULL, true, '{}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.873903+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'c21bc70411d384a3fd0689f80f4b042b95024e9cf1cca3bb9a3083a0cb7b1d28', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2026-12-27 05:49:23.88482+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea8280c79a814888c8e', 2, 1, 1, 0, 1, 'tool', 'ship', NULL, 'write', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"ab9affcde55d86ff32e13d78"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.917417+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.893009+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8bc96ac30f953367f3', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2026-12-27 05:49:24.073552+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8bc96ac30f953367f3', 2, 1, 0, 1, 1, 'model', 'auditor', 'audit', NULL, 'ok', '{"tools":[],"max_output_tokens":2048}', NULL, 'f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe', NULL, false, '{}', 176, 0, 16, 0, false, 1, 2, 208000000, '2026-12-27 05:49:24.093918+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8bc96ac30f953367f3', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'afde661d5e975553e2acfefb376953d509d77289c81518bae6c250fd631615c9', NULL, false, '{}', 411, 0, 5, 0, false, 1, 2, 421000000, '2026-12-27 05:49:24.112836+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8ec96de6892fa7ce83', 2, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'dfe30378e4f2b62e51484da1799f5b3c14c44b03af0440e845be5041552f64f1', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2026-12-27 05:49:24.187015+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8ec96de6892fa7ce83', 3, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.193857+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e90237674f922bcfebd', 4, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, false, '{"fingerprint":"01570e59f1679df7f626e703"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.32671+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e922f5afeec40b760b3', 1, 0, 1, 0, 1, 'tool', 'find_order', 'earlier_turn', NULL, 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, true, '{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.193857+00', NULL, false, true);
INSERT INTO public.runward_steps VALUES ('663971e922f5afeec40b760b3', 2, 0, 2, 0, 1, 'tool', 'find_order', 'earlier_turn', NULL, 'ok', '{"order_id":"B2"}', NULL, '8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', NULL, true, '{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.32671+00', NULL, false, true);
INSERT INTO public.runward_steps VALUES ('663971e922f5afeec40b760b3', 3, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, '2424ff2b3329a4275977767c81110c4b54a24380fbeb06141a927c9c81927b16', NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.413275+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9498f614fccc9cee1d', 5, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":20}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"52005fb6036483ae24291867"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.836812+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9ba1130cc774d075ec', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6c7aabac17b85d62c127cf878091909c7c7309ff64fe5003fa6b1a26163938af', NULL, false, '{}', 359, 0, 2, 0, false, 1, 2, 363000000, '2026-12-27 05:49:25.037022+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9ba1130cc774d075ec', 3, 2, 0, 0, 1, 'model', 'default', 'best_answer', NULL, 'ok', '{"tools":[],"max_output_tokens":4096}', NULL, '4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a', NULL, false, '{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}', 231, 0, 2, 0, false, 1, 2, 235000000, '2026-12-27 05:49:25.063671+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9dade68a696d545be1', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', NULL, false, '{}', 435, 0, 7, 0, false, 1, 2, 449000000, '2026-12-27 05:49:25.266723+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9dade68a696d545be1', 5, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.284551+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea478b96ae308b6759b', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '5fc1eab85f266a4b77d5a7d792e677c066141c9474d11a135890eab54bc9e5e0', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2026-12-27 05:49:25.69761+00', 7, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea7fcb47c04c1d35dd1', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 572, 0, 4096, 0, true, 1, 2, 8764000000, '2026-12-27 05:49:26.003244+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '24b49e1057afb21bdd1cb0d494bcdb2fd638e80a1785fc7a6c485813e75bc7e1', NULL, false, '{}', 435, 0, 5, 0, false, 1, 2, 445000000, '2026-12-27 05:49:23.911774+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8bc96ac30f953367f3', 4, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.11968+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8ec96de6892fa7ce83', 4, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', NULL, false, '{}', 435, 0, 6, 0, false, 1, 2, 447000000, '2026-12-27 05:49:24.210012+00', 4, false, false);
INSERT INTO public.runward_steps VALUES ('663971e90237674f922bcfebd', 5, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed', NULL, false, '{}', 482, 0, 6, 0, false, 1, 2, 494000000, '2026-12-27 05:49:24.345047+00', 7, false, false);
INSERT INTO public.runward_steps VALUES ('663971e922f5afeec40b760b3', 5, 1, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.431036+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9384df27afed3d670c', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518', NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2026-12-27 05:49:24.51279+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9498f614fccc9cee1d', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'c8ea316b59c39ac372ddb77a8af2755495aa63305a787a91d65e047f1ceaa78e', NULL, false, '{}', 362, 0, 7, 0, false, 1, 2, 376000000, '2026-12-27 05:49:24.630746+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9498f614fccc9cee1d', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.639756+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9dade68a696d545be1', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.253371+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea0c456c80a89ce01e8', 4, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '63f0bb77af56d696caed047281a3d762c7bec2395dc357ae15c0454c9d262726', NULL, false, '{}', 503, 0, 5, 0, false, 1, 2, 513000000, '2026-12-27 05:49:25.405495+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea478b96ae308b6759b', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.705571+00', 21, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea478b96ae308b6759b', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', NULL, false, '{}', 436, 0, 6, 0, false, 1, 2, 448000000, '2026-12-27 05:49:25.749378+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea479a7fdfd5ae2d226', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'started', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, NULL, NULL, false, '{}', 571, 0, 4096, 0, true, 1, 2, 8763000000, '2026-12-27 05:49:25.760021+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea838a8acbe4d0cc1c1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '85870568eae30cb46b9fd96a2c0907f2fc9eb1a059cff836b7c92cb8e353eb24', NULL, false, '{}', 362, 0, 3, 0, false, 1, 2, 368000000, '2026-12-27 05:49:25.897281+00', 16, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea8280c79a814888c8e', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'e7bfa3d3f5ed6c4536958c9972346cc6dc0d8f97ccf56a6b39ace28d157ee1fd', NULL, false, '{}', 361, 0, 2, 0, false, 1, 2, 365000000, '2026-12-27 05:49:25.897194+00', 20, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea84f4e018c5676ff5a', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.930521+00', 15, false, false);
INSERT INTO public.runward_steps VALUES ('663971e88ccf6a1896f555a4a', 6, 2, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:23.916148+00', 1, false, false);
INSERT INTO public.runward_steps VALUES ('663971e8ec96de6892fa7ce83', 1, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, '4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945', NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.180039+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e90237674f922bcfebd', 1, 0, 1, 0, 1, 'tool', 'find_order', 'earlier_turn', NULL, 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, true, '{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.193857+00', NULL, false, true);
INSERT INTO public.runward_steps VALUES ('663971e90237674f922bcfebd', 2, 0, 0, 0, 1, 'conversation', 'earlier_turns', NULL, NULL, 'ok', 'null', NULL, '916b78abb4bfc3b36da08773cddcf37ea6cea7e92703f2d3f5d4d297722f501b', NULL, false, '{"inherits_taint":false}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:24.300992+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971e90237674f922bcfebd', 3, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '2759e9c4b5d604d1ee85e2c0a97fd79ee0f28551175dd61e0b492495baa1bec3', NULL, false, '{}', 406, 0, 7, 0, false, 1, 2, 420000000, '2026-12-27 05:49:24.317589+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e922f5afeec40b760b3', 4, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '3ee1346e4a38e0c0f5b8375ab73c77d2c8ed5bb826a9265fe8b96d3e4ce4fb1f', NULL, false, '{}', 452, 0, 5, 0, false, 1, 2, 462000000, '2026-12-27 05:49:24.424935+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9498f614fccc9cee1d', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238', NULL, false, '{}', 100, 0, 20, 0, false, 1, 2, 140000000, '2026-12-27 05:49:24.655181+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9498f614fccc9cee1d', 4, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '974eb1fedb8ac0c340b3230018e0ea1a5af283eb57603dae13b3c43a712406e2', NULL, false, '{}', 568, 0, 5, 0, false, 1, 2, 578000000, '2026-12-27 05:49:24.828891+00', 8, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9ba1130cc774d075ec', 2, 1, 1, 0, 1, 'tool', 'notify', NULL, 'write', 'ok', '{}', NULL, 'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', NULL, false, '{"fingerprint":"1470180e30e96ffb2949292f"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.041804+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9dade68a696d545be1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'b54b4716a4b74f84d44a32e88771d31af90be58f2d990d2f340e2cdc4eb1eb02', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2026-12-27 05:49:25.248279+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('663971e9dade68a696d545be1', 4, 3, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '2824777ddca73932059cd08deb3a8f45f80e19ce4d27ed814f16bd09a00f2f96', NULL, false, '{}', 500, 0, 5, 0, false, 1, 2, 510000000, '2026-12-27 05:49:25.278323+00', 6, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea0c456c80a89ce01e8', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'dc7b3c28674cace25f948032e1c0dc06ef7a3ac39645e046eea739e0a1986181', NULL, false, '{}', 363, 0, 7, 0, false, 1, 2, 377000000, '2026-12-27 05:49:25.361855+00', 9, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea0c456c80a89ce01e8', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.371098+00', 14, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea0c456c80a89ce01e8', 3, 2, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', NULL, false, '{}', 439, 0, 7, 0, false, 1, 2, 453000000, '2026-12-27 05:49:25.39276+00', 5, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea0c456c80a89ce01e8', 5, 3, 1, 0, 1, 'tool', 'refund', NULL, 'write', 'held', '{"amount":10}', NULL, 'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', NULL, false, '{"fingerprint":"cea3523204e4e67e199d5576"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.412371+00', 0, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea479a7fdfd5ae2d226', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '40776eec0e1a07c378904b4df4d90290efd279d79653ffaf9b9e67e55c082dd9', NULL, false, '{}', 360, 0, 7, 0, false, 1, 2, 374000000, '2026-12-27 05:49:25.701071+00', 12, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea479a7fdfd5ae2d226', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.713778+00', 22, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea838a8acbe4d0cc1c1', 2, 1, 1, 0, 1, 'tool', 'reserve', NULL, 'idempotent', 'started', '{}', NULL, NULL, NULL, false, '{"fingerprint":"e7724b0d3b35a4b52edd4138"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.913806+00', NULL, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea84f4e018c5676ff5a', 1, 1, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'd9882a1426438a6e6de6017ec7a8f67f96feb409b837e1ae398f4f770c5275da', NULL, false, '{}', 359, 0, 7, 0, false, 1, 2, 373000000, '2026-12-27 05:49:25.911322+00', 19, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea7fcb47c04c1d35dd1', 1, 1, 0, 0, 1, 'model', 'default', 'loop', NULL, 'ok', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, 'd951462fc04dd360219553b17d59a110ccd8ca3db3679d3ba977379c9461ddf0', NULL, false, '{}', 361, 0, 7, 0, false, 1, 2, 375000000, '2026-12-27 05:49:25.942141+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea84f4e018c5676ff5a', 3, 2, 0, 0, 1, 'model', 'busy', 'loop', NULL, 'error', '{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}', NULL, '4b2b429f1be6e186a237e92e26f07a2e8e4b15f1a5833f7b387497085d579cb1', NULL, false, '{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798350585.9704635}}', 0, 0, 0, 0, false, 1, 2, 0, '2026-12-27 05:49:25.959323+00', 11, false, false);
INSERT INTO public.runward_steps VALUES ('663971ea7fcb47c04c1d35dd1', 2, 1, 1, 0, 1, 'tool', 'find_order', NULL, 'read', 'ok', '{"order_id":"A1"}', NULL, '2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', NULL, false, '{"fingerprint":"8df51ab54afd254fa8203246"}', 0, 0, 0, 0, false, NULL, NULL, 0, '2026-12-27 05:49:25.954068+00', 25, false, false);
INSERT INTO public.runward_texts VALUES ('4b3afb448db9d24db09e62617a52a3f06a560f3c47bb171af9108b910969d344', '{"text":"","calls":[{"id":"call_65b786335ea212ecb3ee","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b', '{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('793fa8855ba99d7a7eddf0e4953c2d615c3efc8059655c8ac130897bc87be9d2', '{"text":"","calls":[{"id":"call_65b78633aa15b4f6d024","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0', '{"error":"write","message":"This call changes something."}');
INSERT INTO public.runward_texts VALUES ('b5c41122c876becc54b78d56dfa62145ebefe29b936d695905d31637529bb00c', '{"text":"","calls":[{"id":"call_65b7863380755e0b44c5","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('478c8344836bc99fa28fca7d7f06d94161ed5f815c7cb712b4cee6e39fb9fa80', '{"text":"","calls":[{"id":"call_65b78633c64cef322a30","name":"refund","arguments":{"amount":10}},{"id":"call_65b78633d8dc8d4a7a94","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('b9ee73a445a90dbc8e007566ac523193484e19f37725a9f9f278f8472d433d6a', '{"text":"","calls":[{"id":"call_65b78633496d753e0179","name":"refund","arguments":{"amount":10}},{"id":"call_65b78633cc973ba7c791","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('a7cf244d7227e839d60902205d8e343563a3826d82983d97915a2d6693b01256', '{"text":"","calls":[{"id":"call_65b786332ca15a13b89d","name":"refund","arguments":{"amount":10}},{"id":"call_65b786337367c0e8b27e","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51', '{"notified":true}');
INSERT INTO public.runward_texts VALUES ('b54bdddb45c99e380aa7d379db0069f92fbbd98a92e33990e1480cf0b0077374', '{"text":"","calls":[{"id":"call_65b786337f4a96f2cfc1","name":"refund","arguments":{"amount":10}},{"id":"call_65b78633585988e3fdad","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('d7dbcae75be3f698a288697fc4bc34921b4e509a32fedf25a5adfd8b5fa67e96', '{"text":"","calls":[{"id":"call_65b78633c86e170f746e","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93', '{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO public.runward_texts VALUES ('246eed3dd0b8c7185769bffae3899721b8506eda5a1881abdff8aa07812059dd', '{"text":"","calls":[{"id":"call_65b786332a7b3708ea70","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d', '{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907', 'clerk');
INSERT INTO public.runward_texts VALUES ('c21bc70411d384a3fd0689f80f4b042b95024e9cf1cca3bb9a3083a0cb7b1d28', '{"text":"","calls":[{"id":"call_65b78633bd71dc92fc01","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('24b49e1057afb21bdd1cb0d494bcdb2fd638e80a1785fc7a6c485813e75bc7e1', '{"text":"","calls":[{"id":"call_65b786339dce2e75019f","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f', '{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe', '{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('afde661d5e975553e2acfefb376953d509d77289c81518bae6c250fd631615c9', '{"text":"","calls":[{"id":"call_65b786334d60223f5ab6","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945', '[]');
INSERT INTO public.runward_texts VALUES ('dfe30378e4f2b62e51484da1799f5b3c14c44b03af0440e845be5041552f64f1', '{"text":"","calls":[{"id":"call_65b786337209d8d038b8","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8', '{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('916b78abb4bfc3b36da08773cddcf37ea6cea7e92703f2d3f5d4d297722f501b', '[{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"sources":["S1"]}]');
INSERT INTO public.runward_texts VALUES ('2759e9c4b5d604d1ee85e2c0a97fd79ee0f28551175dd61e0b492495baa1bec3', '{"text":"","calls":[{"id":"call_65b78633f686cc7dda82","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892', '{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO public.runward_texts VALUES ('ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed', '{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('2424ff2b3329a4275977767c81110c4b54a24380fbeb06141a927c9c81927b16', '[{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"sources":["S1"]},{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"sources":["S2"]}]');
INSERT INTO public.runward_texts VALUES ('3ee1346e4a38e0c0f5b8375ab73c77d2c8ed5bb826a9265fe8b96d3e4ce4fb1f', '{"text":"","calls":[{"id":"call_65b78633ff4b0caa6ac6","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518', '{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('c8ea316b59c39ac372ddb77a8af2755495aa63305a787a91d65e047f1ceaa78e', '{"text":"","calls":[{"id":"call_65b78633dc246933742e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238', '{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('974eb1fedb8ac0c340b3230018e0ea1a5af283eb57603dae13b3c43a712406e2', '{"text":"","calls":[{"id":"call_65b78633afb21a9451ff","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('6c7aabac17b85d62c127cf878091909c7c7309ff64fe5003fa6b1a26163938af', '{"text":"","calls":[{"id":"call_65b78633ef9dcd189370","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a', '{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('b54b4716a4b74f84d44a32e88771d31af90be58f2d990d2f340e2cdc4eb1eb02', '{"text":"","calls":[{"id":"call_65b78633238acabefe28","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65', '{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('2824777ddca73932059cd08deb3a8f45f80e19ce4d27ed814f16bd09a00f2f96', '{"text":"","calls":[{"id":"call_65b7863395d36d39741f","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('dc7b3c28674cace25f948032e1c0dc06ef7a3ac39645e046eea739e0a1986181', '{"text":"","calls":[{"id":"call_65b7863349db7c101cb4","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('63f0bb77af56d696caed047281a3d762c7bec2395dc357ae15c0454c9d262726', '{"text":"","calls":[{"id":"call_65b786333af0c78c1d2c","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('5fc1eab85f266a4b77d5a7d792e677c066141c9474d11a135890eab54bc9e5e0', '{"text":"","calls":[{"id":"call_65b786330319520c6124","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('40776eec0e1a07c378904b4df4d90290efd279d79653ffaf9b9e67e55c082dd9', '{"text":"","calls":[{"id":"call_65b78633e6245bf105c5","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('85870568eae30cb46b9fd96a2c0907f2fc9eb1a059cff836b7c92cb8e353eb24', '{"text":"","calls":[{"id":"call_65b7863357e378f1a52e","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('e7bfa3d3f5ed6c4536958c9972346cc6dc0d8f97ccf56a6b39ace28d157ee1fd', '{"text":"","calls":[{"id":"call_65b786334b3822c2e426","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('d9882a1426438a6e6de6017ec7a8f67f96feb409b837e1ae398f4f770c5275da', '{"text":"","calls":[{"id":"call_65b78633a0ff50f31cab","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_texts VALUES ('4b2b429f1be6e186a237e92e26f07a2e8e4b15f1a5833f7b387497085d579cb1', '{"error":"throttled","message":"The model busy at http://127.0.0.1:34943/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
INSERT INTO public.runward_texts VALUES ('d951462fc04dd360219553b17d59a110ccd8ca3db3679d3ba977379c9461ddf0', '{"text":"","calls":[{"id":"call_65b78633f1db20a6cb7d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO public.runward_version VALUES ('0001');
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
ALTER TABLE ONLY public.runward_model_gates
    ADD CONSTRAINT runward_model_gates_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.runward_model_turns
    ADD CONSTRAINT runward_model_turns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runward_reservations
    ADD CONSTRAINT runward_reservations_pkey PRIMARY KEY (run_id, seq, scope);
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
ALTER TABLE ONLY public.runward_sources
    ADD CONSTRAINT runward_sources_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_steps
    ADD CONSTRAINT runward_steps_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runward_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runward_tick_inputs
    ADD CONSTRAINT runward_tick_inputs_tick_fkey FOREIGN KEY (tick) REFERENCES public.runward_ticks(name) ON DELETE CASCADE;
