BEGIN TRANSACTION;
CREATE TABLE runward_agent_versions (
	version VARCHAR NOT NULL, 
	definition VARCHAR NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "runward_agent_versions" VALUES('493402c2129363af','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('fbbfac77a38326dc','{"description":"","model":"router","summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{"clerk":{"when":"Orders.","keywords":[],"patterns":[]},"strict":{"when":"Prices.","keywords":[],"patterns":[]}},"default_route":null,"delegates":{},"specialists":{"clerk":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]},"strict":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('18f901cad46c7ae7','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":{"model":"auditor","revisions":1,"instructions":""},"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('8170a039feb3fac1','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('b343a8eeeb377f1f','{"description":"Its checks will change.","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('967ea5e4588d0558','{"description":"","model":"busy","summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{},"free":[]}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
CREATE TABLE runward_api_keys (
	name VARCHAR NOT NULL, 
	sha256 VARCHAR NOT NULL, 
	tenant VARCHAR, 
	roles VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	PRIMARY KEY (name), 
	CONSTRAINT runward_api_keys_sha256 UNIQUE (sha256)
);
CREATE TABLE runward_arguments (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	path VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	value_is_text BOOLEAN NOT NULL, 
	untrusted BOOLEAN NOT NULL, 
	source VARCHAR, 
	source_run_id VARCHAR, 
	calculated_from VARCHAR, 
	PRIMARY KEY (run_id, seq, number), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_arguments" VALUES('66413234d55a1d6e9a9a0268b',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413235569416016a0aa046c',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413235634bc3df2a8cfcec8',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413235634bc3df2a8cfcec8',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('664132357bb835c7d96ef857c',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('664132357bb835c7d96ef857c',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641323595e12c59b69ac4c48',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413235af8cac39702cd7239',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('664132360b492b3e6cc10e695',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641323626d6d71a1e6bea4e8',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('664132366e07fd5ee4d18c0da',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641323686bf6f8b874baae5c',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413236a0f37b3135a919342',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66413236dd5a63d048013ea01',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('664132372e0ed080e4f46888e',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
CREATE TABLE runward_batch_calls (
	run_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	tenant VARCHAR NOT NULL, 
	batch VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	scopes VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	max_output_tokens INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	usd BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	abandoned BOOLEAN NOT NULL, 
	provider_batch VARCHAR, 
	status INTEGER, 
	request VARCHAR NOT NULL, 
	response VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
CREATE TABLE runward_batches (
	tenant VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	max_tokens BIGINT, 
	max_usd BIGINT, 
	recipe VARCHAR, 
	raised_at DATETIME, provider_batch BOOLEAN, 
	PRIMARY KEY (tenant, name)
);
INSERT INTO "runward_batches" VALUES('','rows',1000000,NULL,'e7621c4fb156dd38e38a',NULL,NULL);
CREATE TABLE runward_citations (
	run_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	claim VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	tool VARCHAR, 
	raw_source VARCHAR, 
	url VARCHAR, 
	quote VARCHAR, 
	verified BOOLEAN, page INTEGER, checked_by VARCHAR DEFAULT 'text' NOT NULL, 
	PRIMARY KEY (run_id, number), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_citations" VALUES('6641323640280c5e23dc536f0',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('664132365b966d38fd9b18090',1,'It ships on Monday','S2','find_order','S2',NULL,'{"order_id":"B2","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('664132375c7b5809cc73765af',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
CREATE TABLE runward_decisions (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	policy VARCHAR NOT NULL, 
	rule VARCHAR NOT NULL, 
	verdict VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (run_id, seq, policy, rule), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_decisions" VALUES('66413234d55a1d6e9a9a0268b',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413235569416016a0aa046c',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413235634bc3df2a8cfcec8',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413235634bc3df2a8cfcec8',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('664132357bb835c7d96ef857c',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('664132357bb835c7d96ef857c',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641323595e12c59b69ac4c48',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413235af8cac39702cd7239',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('664132360b492b3e6cc10e695',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641323626d6d71a1e6bea4e8',1,'auditor','audit_findings','deny','Make the refund first.');
INSERT INTO "runward_decisions" VALUES('6641323626d6d71a1e6bea4e8',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('664132366e07fd5ee4d18c0da',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641323686bf6f8b874baae5c',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413236a0f37b3135a919342',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66413236bf208b411ce8a8fac',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('66413236dd5a63d048013ea01',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('66413236dd5a63d048013ea01',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('664132372e0ed080e4f46888e',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('664132372e0ed080e4f46888e',6,'approval','write','hold','This call changes something.');
CREATE TABLE runward_declined_messages (
	id VARCHAR NOT NULL, 
	queue VARCHAR NOT NULL, 
	sent VARCHAR NOT NULL, 
	declined_by VARCHAR NOT NULL, 
	not_before DOUBLE NOT NULL, 
	declined_at DOUBLE NOT NULL, 
	trace_parent VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE runward_deliveries (
	event_id VARCHAR NOT NULL, 
	destination VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	type VARCHAR NOT NULL, 
	payload VARCHAR, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	error VARCHAR, 
	created_at DATETIME NOT NULL, 
	delivered_at DATETIME, 
	PRIMARY KEY (event_id, destination), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
CREATE TABLE runward_files (
	sha256 VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
CREATE TABLE runward_kept_signals (
	id VARCHAR NOT NULL, 
	tenant VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	payload VARCHAR NOT NULL, 
	sent_by VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE runward_late_outcomes (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (run_id, seq), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
CREATE TABLE runward_ledgers (
	scope VARCHAR NOT NULL, 
	tokens BIGINT NOT NULL, 
	usd BIGINT NOT NULL, refused_tokens BIGINT DEFAULT '0' NOT NULL, refused_usd BIGINT DEFAULT '0' NOT NULL, batches_wait_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (scope)
);
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,1.79888322250819134712e+09);
INSERT INTO "runward_ledgers" VALUES('["model","router"]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["model","auditor"]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["admission",""]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["batch","","rows"]',734,748000000,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["admission","acme"]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["tenant","acme","2027-01-02"]',368,375000000,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["model","busy"]',0,0,0,0,0.0);
CREATE TABLE runward_model_health (
	model VARCHAR NOT NULL, 
	outage VARCHAR, 
	failed_probes INTEGER NOT NULL, 
	probe_at DOUBLE NOT NULL, 
	worked_at DOUBLE NOT NULL, 
	PRIMARY KEY (model)
);
CREATE TABLE runward_provider_batches (
	id VARCHAR NOT NULL, 
	tenant VARCHAR NOT NULL, 
	batch VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	phase VARCHAR NOT NULL, 
	size INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	refusals INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	due_at DOUBLE NOT NULL, 
	sent_at DOUBLE, 
	failing_since DOUBLE, 
	remote_id VARCHAR, 
	is_held_back BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE runward_reservations (
	id VARCHAR NOT NULL, 
	scope VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	run_attempt INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	usd BIGINT NOT NULL, 
	settled BOOLEAN NOT NULL, 
	expires_at DOUBLE, 
	slice_tokens BIGINT, 
	slice_usd BIGINT, 
	PRIMARY KEY (id, scope), 
	FOREIGN KEY(scope) REFERENCES runward_ledgers (scope) ON DELETE CASCADE
);
INSERT INTO "runward_reservations" VALUES('664132353f1fea4f8a66c9519','["model","default"]','66413234d55a1d6e9a9a0268b',1,365,372000000,1,1.79888328112942028048e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323549182c6e1940f9bcb','["model","default"]','66413234d55a1d6e9a9a0268b',1,440,445000000,1,1.79888328118519353867e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323559d883344b3389e15','["model","default"]','66413235569416016a0aa046c',1,364,369000000,1,1.79888328123839426036e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413235717656f8217427ef7','["model","default"]','66413235634bc3df2a8cfcec8',1,372,382000000,1,1.79888328133142876624e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132358cc6e347c8d2e487f','["model","default"]','664132357bb835c7d96ef857c',1,372,382000000,1,1.79888328144286751752e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413235a73d00e06dbff2746','["model","default"]','6641323595e12c59b69ac4c48',1,367,374000000,1,1.79888328155254077905e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413235c5bf2df03d7dd6bea','["model","default"]','66413235af8cac39702cd7239',1,369,376000000,1,1.79888328167776799203e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413235e0bf8a6a2bf80a1bf','["model","default"]','66413235d094c1825c3afa7e0',1,361,363000000,1,1.79888328178695392606e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413235fe0d4a446074febe8','["model","default"]','66413235eca1558fb00097abe',1,364,366000000,1,1.79888328190685772896e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323618779ef37da9e9c20','["model","router"]','664132360b492b3e6cc10e695',1,94,96000000,1,1798883282.01496,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132361ae9d3a7e846861cc','["model","default"]','664132360b492b3e6cc10e695',1,366,373000000,1,1.79888328202968621246e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236201fefd461a0f5adf','["model","default"]','664132360b492b3e6cc10e695',1,440,445000000,1,1.79888328204957795145e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323631bc7c3eed610e6ab','["model","default"]','6641323626d6d71a1e6bea4e8',1,361,363000000,1,1.7988832821185054779e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236335ee96051ded6e6f','["model","auditor"]','6641323626d6d71a1e6bea4e8',1,192,208000000,1,1.79888328212633013722e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323635e8edc75c1fc66bd','["model","default"]','6641323626d6d71a1e6bea4e8',1,416,421000000,1,1.79888328214207649227e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132364be74fb6e0d16c308','["model","default"]','6641323640280c5e23dc536f0',1,366,373000000,1,1.79888328223373460774e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236531980502740a7f4a','["model","default"]','6641323640280c5e23dc536f0',1,441,447000000,1,1.79888328225790858263e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236672caba5108841349','["model","default"]','664132365b966d38fd9b18090',1,427,434000000,1,1.79888328234218955034e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132366ac2b149f804d8895','["model","default"]','664132365b966d38fd9b18090',1,502,508000000,1,1.79888328235332012176e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132368080be1c47e8583cc','["model","default"]','664132366e07fd5ee4d18c0da',1,485,490000000,1,1.79888328244353222842e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132369977b144b2450b5b1','["model","default"]','6641323686bf6f8b874baae5c',1,120,140000000,1,1.79888328254336476324e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236b4cabd2f348ac2c90','["model","default"]','66413236a0f37b3135a919342',1,369,376000000,1,1.79888328265719175339e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236b7fd2a5c2eac59683','["model","default"]','66413236a0f37b3135a919342',1,120,140000000,1,1.79888328267211771013e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236cee76844b45fbc411','["model","default"]','66413236bf208b411ce8a8fac',1,361,363000000,1,1.79888328276598262779e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236d4067872e795b2832','["model","default"]','66413236bf208b411ce8a8fac',1,459,461000000,1,1.79888328278544306756e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236e95eac11879049706','["model","default"]','66413236dd5a63d048013ea01',1,366,373000000,1,1.79888328287072300909e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236ec985a55c454da1d6','["model","default"]','66413236dd5a63d048013ea01',1,442,449000000,1,1.79888328288951611518e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413236efe53585c4934e6e0','["model","default"]','66413236dd5a63d048013ea01',1,511,516000000,1,1.79888328311272859567e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132373773e7c0afd272118','["model","default"]','664132372e0ed080e4f46888e',1,370,377000000,1,1.79888328319048500063e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132373a24a39158a0ccdc5','["model","default"]','664132372e0ed080e4f46888e',1,446,453000000,1,1.79888328320243215561e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132373b2be48373d6416d9','["model","default"]','664132372e0ed080e4f46888e',1,514,519000000,1,1.79888328320647048952e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132376d3617ba997d3ef02','["model","default"]','664132375c7b5809cc73765af',1,367,374000000,1,1.79888328352667546273e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132376d45e2b3bd7e2ac23','["model","default"]','664132375c7b62e828bccde87',1,367,374000000,1,1.79888328352669787406e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132378e79ddabe8795f763','["batch","","rows"]','664132375c7b5809cc73765af',1,442,448000000,1,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664132378e79ddabe8795f763','["model","default"]','664132375c7b5809cc73765af',1,442,448000000,1,1.79888328355467391013e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323791435047f840f9969','["batch","","rows"]','664132375c7b62e828bccde87',1,4667,8763000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641323791435047f840f9969','["model","default"]','664132375c7b62e828bccde87',1,4667,8763000000,0,1.79888328356602144241e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237b3acab60b582a715c','["model","default"]','664132379ac951cb72348083c',1,368,375000000,1,1.79888328370065188411e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237b38845b38de72e45f','["model","default"]','664132379e9d555a2cf888706',1,363,365000000,1,1.79888328370066499705e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237b398ec00ac30be44a','["model","default"]','664132379ff3e9bb90b9e7ef0',1,365,368000000,1,1.79888328370067620276e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237b5ac101b9e3372371','["model","busy"]','66413237a07a73c17b70471e5',1,366,373000000,1,1.79888328371402168273e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237bfead9d0cbd2ea994','["tenant","acme","2027-01-02"]','664132379ac951cb72348083c',1,4668,8764000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237bfead9d0cbd2ea994','["model","default"]','664132379ac951cb72348083c',1,4668,8764000000,0,1.79888328374973130224e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66413237c05dbe264bd55508a','["model","busy"]','66413237a07a73c17b70471e5',1,0,0,1,1.79888328375217914582e+09,NULL,NULL);
CREATE TABLE runward_run_files (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	sha256 VARCHAR NOT NULL, 
	name VARCHAR, 
	media_type VARCHAR, 
	size INTEGER, 
	PRIMARY KEY (run_id, seq, number), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
CREATE TABLE runward_runs (
	id VARCHAR NOT NULL, 
	task VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	agent_version VARCHAR, 
	tenant VARCHAR NOT NULL, 
	batch VARCHAR NOT NULL, 
	user_id VARCHAR, 
	"key" VARCHAR, 
	conversation VARCHAR, 
	labels VARCHAR NOT NULL, 
	shown_input VARCHAR NOT NULL, 
	input_is_text BOOLEAN NOT NULL, 
	retry_of VARCHAR, 
	retried_by VARCHAR, 
	origin_id VARCHAR NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	trace_parent VARCHAR, 
	webhook VARCHAR, 
	announce BOOLEAN NOT NULL, 
	route VARCHAR, 
	findings VARCHAR, 
	status VARCHAR NOT NULL, 
	reason VARCHAR, 
	detail VARCHAR, 
	output VARCHAR, 
	output_is_text BOOLEAN NOT NULL, 
	lane VARCHAR NOT NULL, 
	not_before DOUBLE NOT NULL, 
	attempt INTEGER NOT NULL, 
	worker VARCHAR, 
	lease_until DOUBLE, 
	lost_leases INTEGER NOT NULL, 
	crashes INTEGER NOT NULL, 
	held_tokens BIGINT NOT NULL, 
	held_usd BIGINT NOT NULL, 
	rounds INTEGER NOT NULL, 
	tool_calls INTEGER NOT NULL, 
	input_tokens BIGINT NOT NULL, 
	output_tokens BIGINT NOT NULL, 
	usd BIGINT, 
	active_seconds DOUBLE NOT NULL, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	finished_at DATETIME, parent VARCHAR, root VARCHAR, ancestors VARCHAR, fork_of VARCHAR, handover VARCHAR, declined_by VARCHAR DEFAULT '' NOT NULL, declined_at DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT runward_runs_lease CHECK ((status = 'running') = (lease_until IS NOT NULL)), 
	CONSTRAINT runward_runs_finish CHECK ((status IN ('queued', 'running', 'waiting')) = (finished_at IS NULL)), 
	CONSTRAINT runward_runs_status CHECK (status IN ('queued', 'running', 'waiting', 'succeeded', 'stopped', 'failed', 'cancelled'))
);
INSERT INTO "runward_runs" VALUES('66413234d55a1d6e9a9a0268b','{"agent":"clerk","input":"Case held.","key":"held"}','clerk','493402c2129363af','','',NULL,'held',NULL,'{}','Case held.',1,NULL,NULL,'66413234d55a1d6e9a9a0268b',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,793,12,817000000,4.39278740000190737191e-02,'2027-01-02 09:46:59.690939','2027-01-02 09:47:00.086250',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413235569416016a0aa046c','{"agent":"clerk","input":"Case approved.","key":"approved"}','clerk','493402c2129363af','','',NULL,'approved',NULL,'{}','Case approved.',1,NULL,NULL,'66413235569416016a0aa046c',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,5,369000000,8.99057199990238586906e-03,'2027-01-02 09:47:00.220245','2027-01-02 09:47:00.228192',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413235634bc3df2a8cfcec8','{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}','clerk','493402c2129363af','','',NULL,'one-of-two-approved',NULL,'{}','Case one-of-two-approved.',1,NULL,NULL,'66413235634bc3df2a8cfcec8',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,1.80497369999557122355e-02,'2027-01-02 09:47:00.272335','2027-01-02 09:47:00.318239',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132357bb835c7d96ef857c','{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}','clerk','493402c2129363af','','',NULL,'one-of-two-rejected',NULL,'{}','Case one-of-two-rejected.',1,NULL,NULL,'664132357bb835c7d96ef857c',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,6.58210200003850331995e-03,'2027-01-02 09:47:00.372371','2027-01-02 09:47:00.437835',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641323595e12c59b69ac4c48','{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}','clerk','493402c2129363af','','',NULL,'overtaken',NULL,'{}','Case overtaken.',1,NULL,NULL,'6641323595e12c59b69ac4c48',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,360,7,374000000,7.712697999977535801e-03,'2027-01-02 09:47:00.479523','2027-01-02 09:47:00.546125',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413235af8cac39702cd7239','{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}','clerk','493402c2129363af','','',NULL,'overtaken-to-reject',NULL,'{}','Case overtaken-to-reject.',1,NULL,NULL,'66413235af8cac39702cd7239',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,7,376000000,0.00557816500008812,'2027-01-02 09:47:00.584666','2027-01-02 09:47:00.669797',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413235d094c1825c3afa7e0','{"agent":"clerk","input":"Case unknown.","key":"unknown"}','clerk','493402c2129363af','','',NULL,'unknown',NULL,'{}','Case unknown.',1,NULL,NULL,'66413235d094c1825c3afa7e0',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,359,2,363000000,1.78194740001345053315e-02,'2027-01-02 09:47:00.719965','2027-01-02 09:47:00.783407',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413235eca1558fb00097abe','{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}','clerk','493402c2129363af','','',NULL,'unknown-to-run-again',NULL,'{}','Case unknown-to-run-again.',1,NULL,NULL,'66413235eca1558fb00097abe',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,2,366000000,2.44542549999096081592e-02,'2027-01-02 09:47:00.834858','2027-01-02 09:47:00.902280',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132360b492b3e6cc10e695','{"agent":"desk","input":"Case routed.","key":"routed"}','desk','fbbfac77a38326dc','','',NULL,'routed',NULL,'{}','Case routed.',1,NULL,NULL,'664132360b492b3e6cc10e695',0,NULL,NULL,0,'clerk',NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,886,14,914000000,3.15255850000539794564e-02,'2027-01-02 09:47:00.960420','2027-01-02 09:47:01.008521',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641323626d6d71a1e6bea4e8','{"agent":"audited","input":"Case audited.","key":"audited"}','audited','18f901cad46c7ae7','','',NULL,'audited',NULL,'{}','Case audited.',1,NULL,NULL,'6641323626d6d71a1e6bea4e8',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,1,946,23,992000000,2.02769569996235077269e-02,'2027-01-02 09:47:01.073277','2027-01-02 09:47:01.113028',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641323640280c5e23dc536f0','{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}','clerk','493402c2129363af','','','u1','turn-1','chat','{}','Case turn-1.',1,NULL,NULL,'6641323640280c5e23dc536f0',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,794,13,820000000,2.59710249999898223904e-02,'2027-01-02 09:47:01.176981','2027-01-02 09:47:01.220532','2027-01-02 09:47:01.268854',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132365b966d38fd9b18090','{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}','clerk','493402c2129363af','','','u1','turn-2','chat','{}','Case turn-2.',1,NULL,NULL,'664132365b966d38fd9b18090',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S2].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,916,13,942000000,2.06635130000449862563e-02,'2027-01-02 09:47:01.289335','2027-01-02 09:47:01.326099','2027-01-02 09:47:01.358538',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132366e07fd5ee4d18c0da','{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}','clerk','493402c2129363af','','','u1','turn-3','chat','{}','Case turn-3.',1,NULL,NULL,'664132366e07fd5ee4d18c0da',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,480,5,490000000,1.272518999985550181e-02,'2027-01-02 09:47:01.364877','2027-01-02 09:47:01.432947',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641323686bf6f8b874baae5c','{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}','clerk','493402c2129363af','','',NULL,'done-with-a-write',NULL,'{}','Case done-with-a-write.',1,NULL,NULL,'6641323686bf6f8b874baae5c',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,100,20,140000000,1.0033737999947334174e-02,'2027-01-02 09:47:01.466117','2027-01-02 09:47:01.540487',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413236a0f37b3135a919342','{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}','strict','8170a039feb3fac1','','',NULL,'refused-with-a-write',NULL,'{}','Case refused-with-a-write.',1,NULL,NULL,'66413236a0f37b3135a919342',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,462,27,516000000,9.4408940003631869331e-03,'2027-01-02 09:47:01.573447','2027-01-02 09:47:01.651954',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413236bf208b411ce8a8fac','{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}','clerk','493402c2129363af','','',NULL,'stopped',NULL,'{}','Case stopped.',1,NULL,NULL,'66413236bf208b411ce8a8fac',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.','Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,816,4,824000000,2.20540260002053400967e-02,'2027-01-02 09:47:01.697049','2027-01-02 09:47:01.759988','2027-01-02 09:47:01.795396',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413236dd5a63d048013ea01','{"agent":"strict","input":"Case refused.","key":"refused"}','strict','8170a039feb3fac1','','',NULL,'refused',NULL,'{}','Case refused.',1,NULL,NULL,'66413236dd5a63d048013ea01',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1300,19,1338000000,2.065145599976858648e-02,'2027-01-02 09:47:01.820856','2027-01-02 09:47:01.866293',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132372e0ed080e4f46888e','{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}','changing','b343a8eeeb377f1f','','',NULL,'refused-by-old-checks',NULL,'{}','Case refused-by-old-checks.',1,NULL,NULL,'664132372e0ed080e4f46888e',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1311,19,1349000000,1.26760470000135683221e-02,'2027-01-02 09:47:02.151426','2027-01-02 09:47:02.182037',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132375c7b5809cc73765af','{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}','clerk','493402c2129363af','','rows',NULL,'row-ended',NULL,'{}','Case row-ended.',1,NULL,NULL,'664132375c7b5809cc73765af',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["","rows"]',0.0,1,NULL,NULL,0,0,929,942000000,2,1,796,13,822000000,0.0328983720000906,'2027-01-02 09:47:02.341624','2027-01-02 09:47:02.405457','2027-01-02 09:47:02.579678',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132375c7b62e828bccde87','{"agent":"clerk","input":"Case row-started.","key":"row-started"}','clerk','493402c2129363af','','rows',NULL,'row-started',NULL,'{}','Case row-started.',1,NULL,NULL,'664132375c7b62e828bccde87',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["","rows"]',0.0,1,'vm:6985:f92e11',1.79888322857456231119e+09,0,0,929,942000000,1,1,931,4103,9137000000,3.15786860001026070676e-02,'2027-01-02 09:47:02.341639','2027-01-02 09:47:02.405489',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132379ac951cb72348083c','{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}','clerk','493402c2129363af','acme','',NULL,'model-started',NULL,'{}','Case model-started.',1,NULL,NULL,'664132379ac951cb72348083c',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["acme",""]',0.0,1,'vm:6985:f92e11',1.79888322875269603727e+09,0,0,929,942000000,1,1,933,4103,9139000000,4.45946590000403375597e-02,'2027-01-02 09:47:02.596776','2027-01-02 09:47:02.687712',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132379e9d555a2cf888706','{"agent":"clerk","input":"Case write-started.","key":"write-started"}','clerk','493402c2129363af','','',NULL,'write-started',NULL,'{}','Case write-started.',1,NULL,NULL,'664132379e9d555a2cf888706',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:6985:f92e11',1.79888322874571657183e+09,0,0,0,0,1,1,361,2,365000000,0.0376319079998666,'2027-01-02 09:47:02.612452','2027-01-02 09:47:02.687667',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664132379ff3e9bb90b9e7ef0','{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}','clerk','493402c2129363af','','',NULL,'idempotent-started',NULL,'{}','Case idempotent-started.',1,NULL,NULL,'664132379ff3e9bb90b9e7ef0',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:6985:f92e11',1.79888322874709057812e+09,0,0,0,0,1,1,362,3,368000000,4.06815740000183723168e-02,'2027-01-02 09:47:02.617931','2027-01-02 09:47:02.687696',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413237a07a73c17b70471e5','{"agent":"patient","input":"Case throttled.","key":"throttled"}','patient','967ea5e4588d0558','','',NULL,'throttled',NULL,'{}','Case throttled.',1,NULL,NULL,'66413237a07a73c17b70471e5',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',1.79888324275988030435e+09,1,NULL,NULL,0,0,0,0,1,1,359,7,373000000,3.10549830001036752946e-02,'2027-01-02 09:47:02.620082','2027-01-02 09:47:02.687705',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413237d740090b3d21c45be','{"agent":"clerk","input":"Case queued.","key":"queued"}','clerk','493402c2129363af','','',NULL,'queued',NULL,'{}','Case queued.',1,NULL,NULL,'66413237d740090b3d21c45be',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 09:47:02.844434',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66413237ddbef14144b71cbb1','{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}','clerk','493402c2129363af','','rows',NULL,'row-queued',NULL,'{}','Case row-queued.',1,NULL,NULL,'66413237ddbef14144b71cbb1',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 09:47:02.871098',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
CREATE TABLE runward_schedules (
	name VARCHAR NOT NULL, 
	seen_until DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE runward_scores (
	run_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	scored_by VARCHAR NOT NULL, 
	value DOUBLE NOT NULL, 
	note VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (run_id, name, scored_by), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
CREATE TABLE runward_sources (
	run_id VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	parents VARCHAR, 
	title VARCHAR, 
	url VARCHAR, 
	final_url VARCHAR, 
	untrusted BOOLEAN NOT NULL, 
	content_sha256 VARCHAR NOT NULL, tool VARCHAR, fetched_at DATETIME, 
	PRIMARY KEY (run_id, source), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_sources" VALUES('66413234d55a1d6e9a9a0268b','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:00.148311');
INSERT INTO "runward_sources" VALUES('664132360b492b3e6cc10e695','S1',4,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.042425');
INSERT INTO "runward_sources" VALUES('6641323640280c5e23dc536f0','S1',3,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.241905');
INSERT INTO "runward_sources" VALUES('664132365b966d38fd9b18090','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.241905');
INSERT INTO "runward_sources" VALUES('664132365b966d38fd9b18090','S2',4,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 09:47:01.345233');
INSERT INTO "runward_sources" VALUES('664132366e07fd5ee4d18c0da','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.241905');
INSERT INTO "runward_sources" VALUES('664132366e07fd5ee4d18c0da','S2',0,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 09:47:01.345233');
INSERT INTO "runward_sources" VALUES('66413236a0f37b3135a919342','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.663545');
INSERT INTO "runward_sources" VALUES('66413236bf208b411ce8a8fac','S1',2,NULL,NULL,NULL,NULL,0,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','notify','2027-01-02 09:47:01.772758');
INSERT INTO "runward_sources" VALUES('66413236dd5a63d048013ea01','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:01.874881');
INSERT INTO "runward_sources" VALUES('664132372e0ed080e4f46888e','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:02.198391');
INSERT INTO "runward_sources" VALUES('664132375c7b5809cc73765af','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:02.539710');
INSERT INTO "runward_sources" VALUES('664132375c7b62e828bccde87','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:02.543079');
INSERT INTO "runward_sources" VALUES('664132379ac951cb72348083c','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:02.738326');
INSERT INTO "runward_sources" VALUES('66413237a07a73c17b70471e5','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:47:02.743786');
CREATE TABLE runward_steps (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	call INTEGER NOT NULL, 
	substep INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	purpose VARCHAR, 
	effect VARCHAR, 
	status VARCHAR NOT NULL, 
	arguments VARCHAR NOT NULL, 
	shown_arguments VARCHAR, 
	result_sha256 VARCHAR, 
	shown_result_sha256 VARCHAR, 
	result_is_text BOOLEAN NOT NULL, 
	detail VARCHAR NOT NULL, 
	input_tokens INTEGER NOT NULL, 
	cached_tokens INTEGER NOT NULL, 
	output_tokens INTEGER NOT NULL, 
	reasoning_tokens INTEGER NOT NULL, 
	estimated BOOLEAN NOT NULL, 
	input_price DOUBLE, 
	output_price DOUBLE, 
	usd BIGINT, 
	started_at DATETIME NOT NULL, 
	duration_ms BIGINT, 
	untrusted BOOLEAN NOT NULL, 
	inherited BOOLEAN NOT NULL, inline_result VARCHAR, 
	PRIMARY KEY (run_id, seq), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_steps" VALUES('66413234d55a1d6e9a9a0268b',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',358,0,7,0,0,1.0,2.0,372000000,'2027-01-02 09:47:00.132002',14,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f788908d4dbde","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413234d55a1d6e9a9a0268b',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.148311',16,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413234d55a1d6e9a9a0268b',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 09:47:00.189831',6,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f35c36961411b","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413234d55a1d6e9a9a0268b',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.195991',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235569416016a0aa046c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,5,0,0,1.0,2.0,369000000,'2027-01-02 09:47:00.239136',7,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f6677be852120","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413235569416016a0aa046c',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.247074',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235634bc3df2a8cfcec8',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 09:47:00.343866',10,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f7323531f195e","name":"refund","arguments":{"amount":10}},{"id":"call_cdeebb1fb7e1e84836e4","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413235634bc3df2a8cfcec8',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.354384',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235634bc3df2a8cfcec8',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.355136',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132357bb835c7d96ef857c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 09:47:00.445502',5,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f894bc30aa075","name":"refund","arguments":{"amount":10}},{"id":"call_cdeebb1f0898d391c7b2","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132357bb835c7d96ef857c',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.450870',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132357bb835c7d96ef857c',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.451368',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323595e12c59b69ac4c48',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:47:00.556363',6,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f3ae73101708c","name":"refund","arguments":{"amount":10}},{"id":"call_cdeebb1fe73146132894","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323595e12c59b69ac4c48',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.563040',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235af8cac39702cd7239',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 09:47:00.683011',4,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f5ad495800bbf","name":"refund","arguments":{"amount":10}},{"id":"call_cdeebb1f221b3622f89a","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413235af8cac39702cd7239',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.687698',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235d094c1825c3afa7e0',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:47:00.789223',9,0,0,'{"text":"","calls":[{"id":"call_cdeebb1faa11651a8de9","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413235d094c1825c3afa7e0',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.798415',7,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413235eca1558fb00097abe',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,2,0,0,1.0,2.0,366000000,'2027-01-02 09:47:00.909506',6,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f327255541f54","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413235eca1558fb00097abe',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:00.916000',10,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',1,0,0,1,1,'model','router','route',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',92,0,2,0,0,1.0,2.0,96000000,'2027-01-02 09:47:01.019372',4,0,0,'{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',2,0,0,2,1,'route','clerk','model',NULL,'ok','null',NULL,'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.024173',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:47:01.030318',12,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f806d0b974a3d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.042425',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 09:47:01.052075',10,0,0,'{"text":"","calls":[{"id":"call_cdeebb1fc5bae8d23c39","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132360b492b3e6cc10e695',6,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.062244',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323626d6d71a1e6bea4e8',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:47:01.119806',3,0,0,'{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323626d6d71a1e6bea4e8',2,1,0,1,1,'model','auditor','audit',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',176,0,16,0,0,1.0,2.0,208000000,'2027-01-02 09:47:01.129453',5,0,0,'{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323626d6d71a1e6bea4e8',3,1,0,2,1,'review','audit',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.122877',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323626d6d71a1e6bea4e8',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',411,0,5,0,0,1.0,2.0,421000000,'2027-01-02 09:47:01.145467',9,0,0,'{"text":"","calls":[{"id":"call_cdeebb1fe80696806989","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323626d6d71a1e6bea4e8',5,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.154598',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323640280c5e23dc536f0',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.224620',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323640280c5e23dc536f0',2,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:47:01.237478',4,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f43291404701a","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323640280c5e23dc536f0',3,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.241905',12,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323640280c5e23dc536f0',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,6,0,0,1.0,2.0,447000000,'2027-01-02 09:47:01.260894',4,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132365b966d38fd9b18090',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'0ba109bbe26d1501308415794fac543ed304619a7586ffaaaa23c725580c3104',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.336335',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132365b966d38fd9b18090',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.336375',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132365b966d38fd9b18090',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',420,0,7,0,0,1.0,2.0,434000000,'2027-01-02 09:47:01.342688',2,0,0,'{"text":"","calls":[{"id":"call_cdeebb1feb983f6e2f28","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132365b966d38fd9b18090',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,0,'{"fingerprint":"01570e59f1679df7f626e703"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.345233',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132365b966d38fd9b18090',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',496,0,6,0,0,1.0,2.0,508000000,'2027-01-02 09:47:01.354167',3,0,0,'{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132366e07fd5ee4d18c0da',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'0ba109bbe26d1501308415794fac543ed304619a7586ffaaaa23c725580c3104',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.439968',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132366e07fd5ee4d18c0da',2,0,2,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'0d5a2814952cc0fed5d0e857038509a03a6d46a41a056e9d2f3606e5b49a46e6',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.440002',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132366e07fd5ee4d18c0da',3,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.440013',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132366e07fd5ee4d18c0da',4,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',480,0,5,0,0,1.0,2.0,490000000,'2027-01-02 09:47:01.445463',6,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f118f77bc4f39","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132366e07fd5ee4d18c0da',5,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.451448',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641323686bf6f8b874baae5c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 09:47:01.545477',9,0,0,'{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641323686bf6f8b874baae5c',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.554767',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236a0f37b3135a919342',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 09:47:01.661016',2,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f2a7bef5cd1ce","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236a0f37b3135a919342',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.663545',4,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236a0f37b3135a919342',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 09:47:01.673620',2,0,0,'{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236a0f37b3135a919342',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.675484',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236bf208b411ce8a8fac',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:47:01.769496',3,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f55bfecac194f","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236bf208b411ce8a8fac',2,1,1,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.772758',9,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236bf208b411ce8a8fac',3,2,0,0,1,'model','default','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',457,0,2,0,0,1.0,2.0,461000000,'2027-01-02 09:47:01.786505',8,0,0,'{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:47:01.872223',2,0,0,'{"text":"","calls":[{"id":"call_cdeebb1fde9ca3691057","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.874881',8,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,7,0,0,1.0,2.0,449000000,'2027-01-02 09:47:01.892285',4,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:01.895940',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',506,0,5,0,0,1.0,2.0,516000000,'2027-01-02 09:47:02.114663',4,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f90c9a5e9e468","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413236dd5a63d048013ea01',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.118872',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',363,0,7,0,0,1.0,2.0,377000000,'2027-01-02 09:47:02.194326',4,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f9b9c88288845","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.198391',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',439,0,7,0,0,1.0,2.0,453000000,'2027-01-02 09:47:02.202894',1,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.204388',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',509,0,5,0,0,1.0,2.0,519000000,'2027-01-02 09:47:02.206938',3,0,0,'{"text":"","calls":[{"id":"call_cdeebb1fbc59af0dacd5","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132372e0ed080e4f46888e',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.210034',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132375c7b5809cc73765af',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:47:02.530701',9,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f7651ae2f20d7","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132375c7b62e828bccde87',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:47:02.530771',12,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f02255ea47def","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132375c7b5809cc73765af',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.539710',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132375c7b5809cc73765af',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',436,0,6,0,0,1.0,2.0,448000000,'2027-01-02 09:47:02.562179',16,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132375c7b62e828bccde87',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.543079',14,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132375c7b62e828bccde87',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',571,0,4096,0,1,1.0,2.0,8763000000,'2027-01-02 09:47:02.569481',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132379e9d555a2cf888706',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,2,0,0,1.0,2.0,365000000,'2027-01-02 09:47:02.705765',37,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f9ffac7809f47","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132379ff3e9bb90b9e7ef0',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,3,0,0,1.0,2.0,368000000,'2027-01-02 09:47:02.705782',37,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f5c584f4ac7c4","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132379ac951cb72348083c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,7,0,0,1.0,2.0,375000000,'2027-01-02 09:47:02.705724',32,0,0,'{"text":"","calls":[{"id":"call_cdeebb1fa532cd23db64","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66413237a07a73c17b70471e5',1,1,0,0,1,'model','busy','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:47:02.726389',17,0,0,'{"text":"","calls":[{"id":"call_cdeebb1f0d7bc6074851","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664132379e9d555a2cf888706',2,1,1,0,1,'tool','ship',NULL,'write','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"ab9affcde55d86ff32e13d78"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.742791',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132379ff3e9bb90b9e7ef0',2,1,1,0,1,'tool','reserve',NULL,'idempotent','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"e7724b0d3b35a4b52edd4138"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.743366',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132379ac951cb72348083c',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.738326',10,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664132379ac951cb72348083c',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',572,0,4096,0,1,1.0,2.0,8764000000,'2027-01-02 09:47:02.751009',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413237a07a73c17b70471e5',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:47:02.743786',7,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66413237a07a73c17b70471e5',3,2,0,0,1,'model','busy','loop',NULL,'error','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798883242.7591295}}',0,0,0,0,0,1.0,2.0,0,'2027-01-02 09:47:02.752870',6,0,0,'{"error":"throttled","message":"The model busy at http://127.0.0.1:36873/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93','{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO "runward_texts" VALUES('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907','clerk');
INSERT INTO "runward_texts" VALUES('0ba109bbe26d1501308415794fac543ed304619a7586ffaaaa23c725580c3104','{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798883221.241905,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO "runward_texts" VALUES('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('0d5a2814952cc0fed5d0e857038509a03a6d46a41a056e9d2f3606e5b49a46e6','{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798883221.345233,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO "runward_texts" VALUES('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','{"notified":true}');
CREATE TABLE runward_tick_inputs (
	tick VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	cells VARCHAR NOT NULL, 
	PRIMARY KEY (tick, position), 
	FOREIGN KEY(tick) REFERENCES runward_ticks (name) ON DELETE CASCADE
);
CREATE TABLE runward_ticks (
	name VARCHAR NOT NULL, 
	schedule VARCHAR NOT NULL, 
	due_at DATETIME NOT NULL, 
	state VARCHAR NOT NULL, 
	tenant VARCHAR NOT NULL, 
	is_batch BOOLEAN NOT NULL, 
	out VARCHAR, 
	headings VARCHAR, 
	row_count INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE runward_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT runward_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "runward_version" VALUES('0002');
CREATE TABLE "runward_waits" (
	id VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	reason VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	tainted_by VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	decided_by VARCHAR, 
	decided_at DATETIME, 
	note VARCHAR, 
	shown_note VARCHAR, subject VARCHAR, payload_sha256 VARCHAR, held_call VARCHAR, changes VARCHAR, shown_asked_arguments VARCHAR, shown_changed_arguments VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE, 
	CONSTRAINT runward_approvals_step UNIQUE (run_id, seq, reason)
);
INSERT INTO "runward_waits" VALUES('6641323552cfb179233ed1707','66413234d55a1d6e9a9a0268b',4,'approval','pending','This call changes something.','[]','2027-01-02 09:47:00.204792',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132355e2474d80944f682c','66413235569416016a0aa046c',2,'approval','approved','This call changes something.','[]','2027-01-02 09:47:00.251203',NULL,'ann','2027-01-02 09:47:02.819855',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413235796884795dae870da','66413235634bc3df2a8cfcec8',2,'approval','approved','This call changes something.','[]','2027-01-02 09:47:00.362885',NULL,'ann','2027-01-02 09:47:02.252503',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413235796b94f9663ae43d6','66413235634bc3df2a8cfcec8',3,'approval','pending','This call changes something.','[]','2027-01-02 09:47:00.362936',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132358fa8101beb79cffe4','664132357bb835c7d96ef857c',2,'approval','rejected','This call changes something.','[]','2027-01-02 09:47:00.454015',NULL,'ann','2027-01-02 09:47:02.272537','Too little.','Too little.',NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132358fa99aa0d6a9b8476','664132357bb835c7d96ef857c',3,'approval','pending','This call changes something.','[]','2027-01-02 09:47:00.454041',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413235aa995c06d16700af9','6641323595e12c59b69ac4c48',2,'approval','pending','This call changes something.','[]','2027-01-02 09:47:00.564371',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413235c90f711d66d56706c','66413235af8cac39702cd7239',2,'approval','pending','This call changes something.','[]','2027-01-02 09:47:00.689142',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413235e5cb5e9abb63939ef','66413235d094c1825c3afa7e0',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 09:47:00.806835',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641323604d9de9b25e57e3eb','66413235eca1558fb00097abe',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 09:47:00.934042',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413236247a9bee25e458660','664132360b492b3e6cc10e695',6,'approval','pending','This call changes something.','[]','2027-01-02 09:47:01.063591',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132363afabcdc2e897cc32','6641323626d6d71a1e6bea4e8',5,'approval','pending','This call changes something.','[]','2027-01-02 09:47:01.155753',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413236837b91a84403b4f2c','664132366e07fd5ee4d18c0da',5,'approval','pending','This call changes something.','[]','2027-01-02 09:47:01.452727',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132369cada775faf8fa323','6641323686bf6f8b874baae5c',2,'approval','pending','This call changes something.','[]','2027-01-02 09:47:01.555929',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66413236ba736408b2abf7fca','66413236a0f37b3135a919342',4,'approval','pending','This call changes something.','[]','2027-01-02 09:47:01.677876',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641323726635282988821500','66413236dd5a63d048013ea01',6,'approval','pending','This call changes something.','[]','2027-01-02 09:47:02.119988',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('664132373cbd2771e05f626f6','664132372e0ed080e4f46888e',6,'approval','pending','This call changes something.','[]','2027-01-02 09:47:02.211537',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
CREATE TABLE runward_workers (
	id VARCHAR NOT NULL, 
	secrets VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_workers" VALUES('vm:6985:f92e11','{"822b33ad87c148a0":[]}',1.79888323159096288677e+09);
CREATE INDEX runward_runs_agent ON runward_runs (agent, id);
CREATE INDEX runward_runs_batch ON runward_runs (batch, tenant, id) WHERE batch <> '';
CREATE INDEX runward_runs_conversation ON runward_runs (conversation, tenant, id) WHERE conversation IS NOT NULL;
CREATE UNIQUE INDEX runward_runs_key ON runward_runs (tenant, batch, "key") WHERE key IS NOT NULL AND retried_by IS NULL;
CREATE INDEX runward_runs_rare ON runward_runs (status, id) WHERE status IN ('waiting', 'stopped', 'failed', 'cancelled');
CREATE INDEX runward_runs_running ON runward_runs (tenant, batch) WHERE status = 'running';
CREATE INDEX runward_runs_tenant ON runward_runs (tenant, id);
CREATE INDEX runward_runs_user ON runward_runs (user_id, id) WHERE user_id IS NOT NULL;
CREATE INDEX runward_deliveries_due ON runward_deliveries (destination, due_at) WHERE status = 'pending';
CREATE INDEX runward_deliveries_failed ON runward_deliveries (destination) WHERE status = 'failed';
CREATE INDEX runward_deliveries_run ON runward_deliveries (run_id);
CREATE INDEX runward_steps_shown ON runward_steps (shown_result_sha256) WHERE shown_result_sha256 IS NOT NULL;
CREATE INDEX runward_reservations_scope ON runward_reservations (scope);
CREATE INDEX runward_waits_pending ON runward_waits (expires_at) WHERE status = 'pending';
CREATE INDEX runward_waits_subject ON runward_waits (reason, subject) WHERE status = 'pending';
CREATE INDEX runward_waits_payload ON runward_waits (payload_sha256) WHERE payload_sha256 IS NOT NULL;
CREATE INDEX runward_runs_queue ON runward_runs (lane, id, not_before) WHERE status = 'queued' AND reason IS NULL;
CREATE INDEX runward_runs_suspended ON runward_runs (status, rehearsal, lane) WHERE reason IS NOT NULL AND finished_at IS NULL;
CREATE INDEX runward_kept_signals_subject ON runward_kept_signals (subject, id);
CREATE INDEX runward_kept_signals_age ON runward_kept_signals (created_at);
CREATE INDEX runward_runs_root ON runward_runs (root) WHERE root IS NOT NULL;
CREATE INDEX runward_run_files_sha256 ON runward_run_files (sha256);
CREATE INDEX runward_batch_calls_run ON runward_batch_calls (run_id);
CREATE INDEX runward_batch_calls_sent ON runward_batch_calls (provider_batch);
CREATE INDEX runward_batch_calls_out ON runward_batch_calls (tenant) WHERE status IS NULL;
CREATE INDEX runward_scores_value ON runward_scores (name, value, run_id);
CREATE INDEX runward_steps_result ON runward_steps (substr(result_sha256, 1, 7));
CREATE INDEX runward_sources_content ON runward_sources (substr(content_sha256, 1, 7));
CREATE VIEW run_facts AS 
        SELECT id AS run_id, agent, agent_version, NULLIF(tenant, '') AS tenant, user_id, key, conversation,
               NULLIF(batch, '') AS batch, retry_of, labels, shown_input AS input, output, status, reason,
               rounds, tool_calls, input_tokens, output_tokens, CAST(usd AS DOUBLE PRECISION) / 1000000000000 AS usd,
               created_at, started_at, finished_at, detail, active_seconds, route, findings, rehearsal, parent,
               fork_of
        FROM runward_runs;
CREATE VIEW step_facts AS 
        SELECT s.run_id, s.seq, s.round, s.kind, s.name, s.purpose, s.attempt, s.status,
               COALESCE(s.shown_arguments, s.arguments) AS arguments, COALESCE(s.inline_result, t.content) AS result,
               s.input_tokens, s.cached_tokens, s.output_tokens, s.reasoning_tokens, s.input_price,
               s.output_price, CAST(s.usd AS DOUBLE PRECISION) / 1000000000000 AS usd, s.estimated, s.started_at,
               s.duration_ms, s.effect, s.inherited, l.outcome AS late_outcome
        FROM runward_steps s
        LEFT JOIN runward_texts t ON t.sha256 = COALESCE(s.shown_result_sha256, s.result_sha256)
        LEFT JOIN runward_late_outcomes l ON l.run_id = s.run_id AND l.seq = s.seq
        WHERE s.kind IN ('model', 'tool');
CREATE VIEW source_facts AS 
        SELECT o.run_id, o.source, NULLIF(o.seq, 0) AS seq, COALESCE(o.tool, s.name) AS tool, o.parents, o.url,
               o.final_url, t.content, o.content_sha256, COALESCE(o.fetched_at, s.started_at) AS fetched_at, o.title,
               o.untrusted
        FROM runward_sources o
        LEFT JOIN runward_steps s ON s.run_id = o.run_id AND s.seq = o.seq
        LEFT JOIN runward_texts t ON t.sha256 = o.content_sha256;
CREATE VIEW decision_facts AS 
        SELECT run_id, NULLIF(seq, 0) AS seq, policy, verdict, rule, detail FROM runward_decisions;
CREATE VIEW citation_facts AS 
        SELECT run_id, claim, source, tool, raw_source, url, quote, verified, number, page, checked_by
        FROM runward_citations;
CREATE VIEW argument_facts AS 
        SELECT run_id, seq, path, value, origin, source, untrusted, number, source_run_id, calculated_from
        FROM runward_arguments;
CREATE VIEW route_facts AS 
        SELECT s.run_id, s.seq, s.name AS route, s.purpose AS decided_by, t.content AS reason
        FROM runward_steps s
        LEFT JOIN runward_texts t ON t.sha256 = COALESCE(s.shown_result_sha256, s.result_sha256)
        WHERE s.kind = 'route';
CREATE VIEW approval_facts AS 
        SELECT a.id AS approval_id, a.run_id, a.seq, a.reason, s.name AS tool,
               COALESCE(a.shown_asked_arguments, s.shown_arguments, s.arguments) AS arguments, a.status, a.detail,
               a.tainted_by, a.created_at, a.expires_at, a.decided_by, a.decided_at, a.shown_note AS note,
               a.created_at < r.created_at AS inherited, a.shown_changed_arguments AS changed_arguments
        FROM runward_waits a
        JOIN runward_steps s ON s.run_id = a.run_id AND s.seq = a.seq
        JOIN runward_runs r ON r.id = a.run_id
        WHERE a.reason IN ('outcome_unknown', 'approval', 'question');
CREATE VIEW wait_facts AS 
        SELECT run_id, NULLIF(seq, 0) AS seq, reason, status, detail, created_at, expires_at,
               decided_by AS resolved_by, decided_at AS resolved_at
        FROM runward_waits;
CREATE VIEW score_facts AS 
        SELECT run_id, name, value, note, scored_by, created_at FROM runward_scores;
CREATE VIEW delivery_facts AS 
        SELECT event_id, run_id, type, NULLIF(destination, '') AS webhook, status, attempts, error, created_at,
               delivered_at
        FROM runward_deliveries;
COMMIT;
