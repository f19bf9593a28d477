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
INSERT INTO "runward_arguments" VALUES('6641401a8625066d0ab73fc98',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401ac15cac55689ebcf5b',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401ac82602b220b036a65',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401ac82602b220b036a65',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401acf50f833fe4d2c66a',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401acf50f833fe4d2c66a',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401ae57c2be3db3c795b5',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401aecbc0ecdfca0a702f',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b15b3f7b239560c083',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b220ff4d4f7093d50e',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b50ad9779a7e665fdb',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b61b346ae22be037d9',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b6890aa5e78a4fce4c',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401b94f3a8edde6b165ba',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401bd1b0ed3ecd15393d3',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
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
INSERT INTO "runward_citations" VALUES('6641401b3330a9dbdffb0b6bb',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('6641401b498390c3791d883a3',1,'It ships on Monday','S2','find_order','S2',NULL,'{"order_id":"B2","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('6641401be994aac6040552aee',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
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
INSERT INTO "runward_decisions" VALUES('6641401a8625066d0ab73fc98',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401ac15cac55689ebcf5b',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401ac82602b220b036a65',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401ac82602b220b036a65',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401acf50f833fe4d2c66a',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401acf50f833fe4d2c66a',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401ae57c2be3db3c795b5',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401aecbc0ecdfca0a702f',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b15b3f7b239560c083',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b220ff4d4f7093d50e',1,'auditor','audit_findings','deny','Make the refund first.');
INSERT INTO "runward_decisions" VALUES('6641401b220ff4d4f7093d50e',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b50ad9779a7e665fdb',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b61b346ae22be037d9',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b6890aa5e78a4fce4c',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401b7ea77404d2ed0cee6',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('6641401b94f3a8edde6b165ba',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('6641401b94f3a8edde6b165ba',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6641401bd1b0ed3ecd15393d3',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('6641401bd1b0ed3ecd15393d3',6,'approval','write','hold','This call changes something.');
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
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,1.79888695193086838725e+09);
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
INSERT INTO "runward_reservations" VALUES('6641401ab1973b62878538559','["model","default"]','6641401a8625066d0ab73fc98',1,365,372000000,1,1.79888701138351702691e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401ab76c1f5d79852ce76','["model","default"]','6641401a8625066d0ab73fc98',1,440,445000000,1,1.79888701141010355945e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401ac5f0d519f7c5b74dd','["model","default"]','6641401ac15cac55689ebcf5b',1,364,369000000,1,1.79888701146234035489e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401acc20fdc3eb68881fe','["model","default"]','6641401ac82602b220b036a65',1,372,382000000,1,1.79888701148787498473e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401adf36692fb479b365c','["model","default"]','6641401acf50f833fe4d2c66a',1,372,382000000,1,1.79888701156610560419e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401ae63fe235241a813f9','["model","default"]','6641401ae57c2be3db3c795b5',1,367,374000000,1,1.79888701159430742268e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401af8a32d75c0785eef8','["model","default"]','6641401aecbc0ecdfca0a702f',1,369,376000000,1,1.79888701167008686065e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401afed82419fc6a0b53d','["model","default"]','6641401afd54122f365d15e46',1,361,363000000,1,1.79888701169495391846e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b11e3cdc3cddb71e23','["model","default"]','6641401b046962feca5005ffc',1,364,366000000,1,1.79888701177343130104e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b18c4b459c8e024b27','["model","router"]','6641401b15b3f7b239560c083',1,94,96000000,1,1.79888701180139708515e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b1a1f47ee91b8d2952','["model","default"]','6641401b15b3f7b239560c083',1,366,373000000,1,1.79888701180774331087e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b1b889b0e9c1a117eb','["model","default"]','6641401b15b3f7b239560c083',1,440,445000000,1,1.79888701181356549258e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b2c073bdbbc63313aa','["model","default"]','6641401b220ff4d4f7093d50e',1,361,363000000,1,1.79888701187991976735e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b2cdebd5f97d7966e1','["model","auditor"]','6641401b220ff4d4f7093d50e',1,192,208000000,1,1.79888701188405394559e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b2e0d4fceb7e543e34','["model","default"]','6641401b220ff4d4f7093d50e',1,416,421000000,1,1.79888701188907384866e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b4530b33f2fb9e15f0','["model","default"]','6641401b3330a9dbdffb0b6bb',1,366,373000000,1,1.79888701198393964773e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b46b0dc1cc59f4dcac','["model","default"]','6641401b3330a9dbdffb0b6bb',1,441,447000000,1,1.79888701199059271819e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b4c53a59b93461eb56','["model","default"]','6641401b498390c3791d883a3',1,427,434000000,1,1.7988870120140309334e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b4e42e63827768e54e','["model","default"]','6641401b498390c3791d883a3',1,502,508000000,1,1.7988870120214166641e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b5e60b50b9659cd959','["model","default"]','6641401b50ad9779a7e665fdb',1,485,490000000,1,1.79888701208777189262e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b63d477121ea9c029e','["model","default"]','6641401b61b346ae22be037d9',1,120,140000000,1,1.79888701210857129093e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b7735f6731054b7ca3','["model","default"]','6641401b6890aa5e78a4fce4c',1,369,376000000,1,1.79888701218791055677e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b78a9c34b7b8e49d73','["model","default"]','6641401b6890aa5e78a4fce4c',1,120,140000000,1,1.79888701219486284253e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b8ff979799fd204b76','["model","default"]','6641401b7ea77404d2ed0cee6',1,361,363000000,1,1.79888701228947687146e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b91a42a4db9d123ad8','["model","default"]','6641401b7ea77404d2ed0cee6',1,459,461000000,1,1.79888701229753327371e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b9627650d0e0e15bca','["model","default"]','6641401b94f3a8edde6b165ba',1,366,373000000,1,1.79888701231458568571e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b97d9729d66b648a64','["model","default"]','6641401b94f3a8edde6b165ba',1,442,449000000,1,1.798887012322924614e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401b991e0bf567694f388','["model","default"]','6641401b94f3a8edde6b165ba',1,511,516000000,1,1.79888701253283309934e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401bdaacbb9eab65ec086','["model","default"]','6641401bd1b0ed3ecd15393d3',1,370,377000000,1,1.79888701259558725356e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401bdc2e9501afa5ec4c6','["model","default"]','6641401bd1b0ed3ecd15393d3',1,446,453000000,1,1.79888701260286068919e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401bdd6e3b3ec1e23f4f2','["model","default"]','6641401bd1b0ed3ecd15393d3',1,514,519000000,1,1.79888701260760021207e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401bf49d45b1add876513','["model","default"]','6641401be994aac6040552aee',1,367,374000000,1,1.79888701301030135156e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401bf4aa5496a3a7c658a','["model","default"]','6641401be994bf2d41aba10ee',1,367,374000000,1,1.79888701301032233239e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c42458974aa710fc9f','["batch","","rows"]','6641401be994aac6040552aee',1,442,448000000,1,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c42458974aa710fc9f','["model","default"]','6641401be994aac6040552aee',1,442,448000000,1,1.79888701302184104914e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c42e46d93c3c507393','["batch","","rows"]','6641401be994bf2d41aba10ee',1,4667,8763000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c42e46d93c3c507393','["model","default"]','6641401be994bf2d41aba10ee',1,4667,8763000000,0,1.79888701302576875691e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c5650bea3860630f1b','["model","default"]','6641401c4cca870304df49083',1,368,375000000,1,1.79888701310186028487e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c56352819d5c1db789','["model","default"]','6641401c4dfe214e12716c2c5',1,363,365000000,1,1.79888701310187458992e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c5643ac1bb8444499a','["model","default"]','6641401c4e3823ff42f8cfd7a',1,365,368000000,1,1.79888701310188674925e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c570bf645401eab453','["model","busy"]','6641401c4e9ec6ade804b4047',1,366,373000000,1,1.79888701310592198376e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c599878239c04666c9','["tenant","acme","2027-01-02"]','6641401c4cca870304df49083',1,4668,8764000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c599878239c04666c9','["model","default"]','6641401c4cca870304df49083',1,4668,8764000000,0,1.79888701311775565149e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401c5a7c4ae85943edc39','["model","busy"]','6641401c4e9ec6ade804b4047',1,0,0,1,1.79888701311933231355e+09,NULL,NULL);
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
INSERT INTO "runward_runs" VALUES('6641401a8625066d0ab73fc98','{"agent":"clerk","input":"Case held.","key":"held"}','clerk','493402c2129363af','','',NULL,'held',NULL,'{}','Case held.',1,NULL,NULL,'6641401a8625066d0ab73fc98',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,793,12,817000000,1.91406740004822495393e-02,'2027-01-02 10:49:10.199919','2027-01-02 10:49:10.360804',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401ac15cac55689ebcf5b','{"agent":"clerk","input":"Case approved.","key":"approved"}','clerk','493402c2129363af','','',NULL,'approved',NULL,'{}','Case approved.',1,NULL,NULL,'6641401ac15cac55689ebcf5b',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,5,369000000,3.74470299993845401331e-03,'2027-01-02 10:49:10.442463','2027-01-02 10:49:10.459552',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401ac82602b220b036a65','{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}','clerk','493402c2129363af','','',NULL,'one-of-two-approved',NULL,'{}','Case one-of-two-approved.',1,NULL,NULL,'6641401ac82602b220b036a65',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,3.6338569998406455852e-03,'2027-01-02 10:49:10.470260','2027-01-02 10:49:10.485174',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401acf50f833fe4d2c66a','{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}','clerk','493402c2129363af','','',NULL,'one-of-two-rejected',NULL,'{}','Case one-of-two-rejected.',1,NULL,NULL,'6641401acf50f833fe4d2c66a',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,3.63487899994652252644e-03,'2027-01-02 10:49:10.499616','2027-01-02 10:49:10.563343',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401ae57c2be3db3c795b5','{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}','clerk','493402c2129363af','','',NULL,'overtaken',NULL,'{}','Case overtaken.',1,NULL,NULL,'6641401ae57c2be3db3c795b5',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,360,7,374000000,3.2881710003493935801e-03,'2027-01-02 10:49:10.590423','2027-01-02 10:49:10.592259',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401aecbc0ecdfca0a702f','{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}','clerk','493402c2129363af','','',NULL,'overtaken-to-reject',NULL,'{}','Case overtaken-to-reject.',1,NULL,NULL,'6641401aecbc0ecdfca0a702f',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,7,376000000,3.22098199922038475051e-03,'2027-01-02 10:49:10.620117','2027-01-02 10:49:10.667618',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401afd54122f365d15e46','{"agent":"clerk","input":"Case unknown.","key":"unknown"}','clerk','493402c2129363af','','',NULL,'unknown',NULL,'{}','Case unknown.',1,NULL,NULL,'6641401afd54122f365d15e46',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,359,2,363000000,0.0066891320002469,'2027-01-02 10:49:10.688084','2027-01-02 10:49:10.693089',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b046962feca5005ffc','{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}','clerk','493402c2129363af','','',NULL,'unknown-to-run-again',NULL,'{}','Case unknown-to-run-again.',1,NULL,NULL,'6641401b046962feca5005ffc',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,2,366000000,6.99352599986013956367e-03,'2027-01-02 10:49:10.717100','2027-01-02 10:49:10.770736',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b15b3f7b239560c083','{"agent":"desk","input":"Case routed.","key":"routed"}','desk','fbbfac77a38326dc','','',NULL,'routed',NULL,'{}','Case routed.',1,NULL,NULL,'6641401b15b3f7b239560c083',0,NULL,NULL,0,'clerk',NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,886,14,914000000,1.00208289995862287469e-02,'2027-01-02 10:49:10.787923','2027-01-02 10:49:10.797260',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b220ff4d4f7093d50e','{"agent":"audited","input":"Case audited.","key":"audited"}','audited','18f901cad46c7ae7','','',NULL,'audited',NULL,'{}','Case audited.',1,NULL,NULL,'6641401b220ff4d4f7093d50e',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,1,946,23,992000000,0.00785970500055555,'2027-01-02 10:49:10.838550','2027-01-02 10:49:10.875889',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b3330a9dbdffb0b6bb','{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}','clerk','493402c2129363af','','','u1','turn-1','chat','{}','Case turn-1.',1,NULL,NULL,'6641401b3330a9dbdffb0b6bb',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,794,13,820000000,1.0099164999701315537e-02,'2027-01-02 10:49:10.908703','2027-01-02 10:49:10.978873','2027-01-02 10:49:10.994602',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b498390c3791d883a3','{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}','clerk','493402c2129363af','','','u1','turn-2','chat','{}','Case turn-2.',1,NULL,NULL,'6641401b498390c3791d883a3',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S2].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,916,13,942000000,1.40854780001973267644e-02,'2027-01-02 10:49:11.000143','2027-01-02 10:49:11.004628','2027-01-02 10:49:11.025309',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b50ad9779a7e665fdb','{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}','clerk','493402c2129363af','','','u1','turn-3','chat','{}','Case turn-3.',1,NULL,NULL,'6641401b50ad9779a7e665fdb',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,480,5,490000000,7.24072499906469602137e-03,'2027-01-02 10:49:11.029486','2027-01-02 10:49:11.080772',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b61b346ae22be037d9','{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}','clerk','493402c2129363af','','',NULL,'done-with-a-write',NULL,'{}','Case done-with-a-write.',1,NULL,NULL,'6641401b61b346ae22be037d9',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,100,20,140000000,3.24508600078843301162e-03,'2027-01-02 10:49:11.099211','2027-01-02 10:49:11.106438',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b6890aa5e78a4fce4c','{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}','strict','8170a039feb3fac1','','',NULL,'refused-with-a-write',NULL,'{}','Case refused-with-a-write.',1,NULL,NULL,'6641401b6890aa5e78a4fce4c',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,462,27,516000000,7.40113400024711154401e-03,'2027-01-02 10:49:11.127321','2027-01-02 10:49:11.184352',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b7ea77404d2ed0cee6','{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}','clerk','493402c2129363af','','',NULL,'stopped',NULL,'{}','Case stopped.',1,NULL,NULL,'6641401b7ea77404d2ed0cee6',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.','Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,816,4,824000000,8.4135130000504432246e-03,'2027-01-02 10:49:11.217805','2027-01-02 10:49:11.287383','2027-01-02 10:49:11.301062',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401b94f3a8edde6b165ba','{"agent":"strict","input":"Case refused.","key":"refused"}','strict','8170a039feb3fac1','','',NULL,'refused',NULL,'{}','Case refused.',1,NULL,NULL,'6641401b94f3a8edde6b165ba',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1300,19,1338000000,1.22908620014641201123e-02,'2027-01-02 10:49:11.309136','2027-01-02 10:49:11.312913',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401bd1b0ed3ecd15393d3','{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}','changing','b343a8eeeb377f1f','','',NULL,'refused-by-old-checks',NULL,'{}','Case refused-by-old-checks.',1,NULL,NULL,'6641401bd1b0ed3ecd15393d3',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1311,19,1349000000,9.69240900030854390934e-03,'2027-01-02 10:49:11.557925','2027-01-02 10:49:11.592306',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401be994aac6040552aee','{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}','clerk','493402c2129363af','','rows',NULL,'row-ended',NULL,'{}','Case row-ended.',1,NULL,NULL,'6641401be994aac6040552aee',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["","rows"]',0.0,1,NULL,NULL,0,0,929,942000000,2,1,796,13,822000000,1.24247219991957535967e-02,'2027-01-02 10:49:11.655795','2027-01-02 10:49:11.699254','2027-01-02 10:49:12.029604',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401be994bf2d41aba10ee','{"agent":"clerk","input":"Case row-started.","key":"row-started"}','clerk','493402c2129363af','','rows',NULL,'row-started',NULL,'{}','Case row-started.',1,NULL,NULL,'6641401be994bf2d41aba10ee',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["","rows"]',0.0,1,'vm:23610:b4a1df',1.79888695802763485913e+09,0,0,929,942000000,1,1,931,4103,9137000000,1.04896770008053863421e-02,'2027-01-02 10:49:11.655802','2027-01-02 10:49:11.699281',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c4cca870304df49083','{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}','clerk','493402c2129363af','acme','',NULL,'model-started',NULL,'{}','Case model-started.',1,NULL,NULL,'6641401c4cca870304df49083',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["acme",""]',0.0,1,'vm:23610:b4a1df',1.79888695811977529525e+09,0,0,929,942000000,1,1,933,4103,9139000000,1.19845209992490708827e-02,'2027-01-02 10:49:12.062142','2027-01-02 10:49:12.099435',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c4dfe214e12716c2c5','{"agent":"clerk","input":"Case write-started.","key":"write-started"}','clerk','493402c2129363af','','',NULL,'write-started',NULL,'{}','Case write-started.',1,NULL,NULL,'6641401c4dfe214e12716c2c5',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:23610:b4a1df',1.798886958111205101e+09,0,0,0,0,1,1,361,2,365000000,7.17086900021968176588e-03,'2027-01-02 10:49:12.067065','2027-01-02 10:49:12.099398',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c4e3823ff42f8cfd7a','{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}','clerk','493402c2129363af','','',NULL,'idempotent-started',NULL,'{}','Case idempotent-started.',1,NULL,NULL,'6641401c4e3823ff42f8cfd7a',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:23610:b4a1df',1.79888695811120343211e+09,0,0,0,0,1,1,362,3,368000000,6.79276600021694321185e-03,'2027-01-02 10:49:12.067977','2027-01-02 10:49:12.099420',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c4e9ec6ade804b4047','{"agent":"patient","input":"Case throttled.","key":"throttled"}','patient','967ea5e4588d0558','','',NULL,'throttled',NULL,'{}','Case throttled.',1,NULL,NULL,'6641401c4e9ec6ade804b4047',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',1.79888697212325620656e+09,1,NULL,NULL,0,0,0,0,1,1,359,7,373000000,1.45705569993879180401e-02,'2027-01-02 10:49:12.069619','2027-01-02 10:49:12.099428',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c6d2de3fe2d34556c6','{"agent":"clerk","input":"Case queued.","key":"queued"}','clerk','493402c2129363af','','',NULL,'queued',NULL,'{}','Case queued.',1,NULL,NULL,'6641401c6d2de3fe2d34556c6',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:12.194800',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401c70098092e0b4e9950','{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}','clerk','493402c2129363af','','rows',NULL,'row-queued',NULL,'{}','Case row-queued.',1,NULL,NULL,'6641401c70098092e0b4e9950',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:12.206544',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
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
INSERT INTO "runward_sources" VALUES('6641401a8625066d0ab73fc98','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:10.394729');
INSERT INTO "runward_sources" VALUES('6641401b15b3f7b239560c083','S1',4,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:10.810007');
INSERT INTO "runward_sources" VALUES('6641401b3330a9dbdffb0b6bb','S1',3,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:10.986591');
INSERT INTO "runward_sources" VALUES('6641401b498390c3791d883a3','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:10.986591');
INSERT INTO "runward_sources" VALUES('6641401b498390c3791d883a3','S2',4,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 10:49:11.017043');
INSERT INTO "runward_sources" VALUES('6641401b50ad9779a7e665fdb','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:10.986591');
INSERT INTO "runward_sources" VALUES('6641401b50ad9779a7e665fdb','S2',0,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 10:49:11.017043');
INSERT INTO "runward_sources" VALUES('6641401b6890aa5e78a4fce4c','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:11.191077');
INSERT INTO "runward_sources" VALUES('6641401b7ea77404d2ed0cee6','S1',2,NULL,NULL,NULL,NULL,0,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','notify','2027-01-02 10:49:11.292408');
INSERT INTO "runward_sources" VALUES('6641401b94f3a8edde6b165ba','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:11.317936');
INSERT INTO "runward_sources" VALUES('6641401bd1b0ed3ecd15393d3','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:11.598735');
INSERT INTO "runward_sources" VALUES('6641401be994aac6040552aee','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:12.015628');
INSERT INTO "runward_sources" VALUES('6641401be994bf2d41aba10ee','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:12.016081');
INSERT INTO "runward_sources" VALUES('6641401c4cca870304df49083','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:12.109483');
INSERT INTO "runward_sources" VALUES('6641401c4e9ec6ade804b4047','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 10:49:12.111900');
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
INSERT INTO "runward_steps" VALUES('6641401a8625066d0ab73fc98',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',358,0,7,0,0,1.0,2.0,372000000,'2027-01-02 10:49:10.386934',7,0,0,'{"text":"","calls":[{"id":"call_c5f5a7666dcdceea2890","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401a8625066d0ab73fc98',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.394729',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401a8625066d0ab73fc98',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 10:49:10.410562',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7665695ab6bbe7b","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401a8625066d0ab73fc98',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.412773',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401ac15cac55689ebcf5b',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,5,0,0,1.0,2.0,369000000,'2027-01-02 10:49:10.462928',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766d3913202015e","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401ac15cac55689ebcf5b',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.465744',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401ac82602b220b036a65',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 10:49:10.488430',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a76624c1f8120b51","name":"refund","arguments":{"amount":10}},{"id":"call_c5f5a766ba0846d6392d","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401ac82602b220b036a65',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.490961',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401ac82602b220b036a65',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.491482',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401acf50f833fe4d2c66a',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 10:49:10.568207',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7665deb6f540267","name":"refund","arguments":{"amount":10}},{"id":"call_c5f5a76670573d0f39fa","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401acf50f833fe4d2c66a',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.570769',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401acf50f833fe4d2c66a',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.571181',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401ae57c2be3db3c795b5',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 10:49:10.597857',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7664160fb6dbc88","name":"refund","arguments":{"amount":10}},{"id":"call_c5f5a766cb57b9d0efb0","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401ae57c2be3db3c795b5',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.600298',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401aecbc0ecdfca0a702f',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 10:49:10.670590',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766cc810f0db6ea","name":"refund","arguments":{"amount":10}},{"id":"call_c5f5a7669ad3a4b81993","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401aecbc0ecdfca0a702f',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.672946',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401afd54122f365d15e46',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 10:49:10.695567',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766c426873ee235","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401afd54122f365d15e46',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.697777',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b046962feca5005ffc',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,2,0,0,1.0,2.0,366000000,'2027-01-02 10:49:10.774117',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766f53356e744cc","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b046962feca5005ffc',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.776638',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',1,0,0,1,1,'model','router','route',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',92,0,2,0,0,1.0,2.0,96000000,'2027-01-02 10:49:10.802259',2,0,0,'{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',2,0,0,2,1,'route','clerk','model',NULL,'ok','null',NULL,'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.805738',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 10:49:10.808198',1,0,0,'{"text":"","calls":[{"id":"call_c5f5a76608121a749ce7","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.810007',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 10:49:10.815568',1,0,0,'{"text":"","calls":[{"id":"call_c5f5a7667c0d1d90c0b1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b15b3f7b239560c083',6,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.817338',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b220ff4d4f7093d50e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 10:49:10.880391',2,0,0,'{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b220ff4d4f7093d50e',2,1,0,1,1,'model','auditor','audit',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',176,0,16,0,0,1.0,2.0,208000000,'2027-01-02 10:49:10.884565',3,0,0,'{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b220ff4d4f7093d50e',3,1,0,2,1,'review','audit',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.882304',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b220ff4d4f7093d50e',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',411,0,5,0,0,1.0,2.0,421000000,'2027-01-02 10:49:10.889588',1,0,0,'{"text":"","calls":[{"id":"call_c5f5a76656809f9dad80","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b220ff4d4f7093d50e',5,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.891260',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b3330a9dbdffb0b6bb',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.981957',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b3330a9dbdffb0b6bb',2,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 10:49:10.984423',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766e6e994c5dfc8","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b3330a9dbdffb0b6bb',3,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:10.986591',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b3330a9dbdffb0b6bb',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,6,0,0,1.0,2.0,447000000,'2027-01-02 10:49:10.991053',2,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b498390c3791d883a3',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'5a289c66926d2422f20be9edf8b1762c25dcd92c44ddee94bda95d1ee1d7fbdd',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.010942',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b498390c3791d883a3',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.011023',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b498390c3791d883a3',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',420,0,7,0,0,1.0,2.0,434000000,'2027-01-02 10:49:11.014564',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7661c18f1e900b1","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b498390c3791d883a3',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,0,'{"fingerprint":"01570e59f1679df7f626e703"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.017043',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b498390c3791d883a3',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',496,0,6,0,0,1.0,2.0,508000000,'2027-01-02 10:49:11.022142',2,0,0,'{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b50ad9779a7e665fdb',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'5a289c66926d2422f20be9edf8b1762c25dcd92c44ddee94bda95d1ee1d7fbdd',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.084895',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b50ad9779a7e665fdb',2,0,2,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'973d34e3b6676588d4eee6541125687eda9e2b32240faac36e5e2a295bacd68e',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.084940',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b50ad9779a7e665fdb',3,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.084957',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b50ad9779a7e665fdb',4,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',480,0,5,0,0,1.0,2.0,490000000,'2027-01-02 10:49:11.088233',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7662953548a045d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b50ad9779a7e665fdb',5,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.090956',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b61b346ae22be037d9',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 10:49:11.109088',2,0,0,'{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b61b346ae22be037d9',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.111424',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b6890aa5e78a4fce4c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 10:49:11.188496',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7664f8b8b09a7de","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b6890aa5e78a4fce4c',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.191077',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b6890aa5e78a4fce4c',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 10:49:11.195468',2,0,0,'{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b6890aa5e78a4fce4c',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.197239',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b7ea77404d2ed0cee6',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 10:49:11.289992',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766f664116dd1ab","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b7ea77404d2ed0cee6',2,1,1,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.292408',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b7ea77404d2ed0cee6',3,2,0,0,1,'model','default','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',457,0,2,0,0,1.0,2.0,461000000,'2027-01-02 10:49:11.298241',2,0,0,'{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 10:49:11.315193',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766e60752ca9614","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.317936',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,7,0,0,1.0,2.0,449000000,'2027-01-02 10:49:11.323395',2,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.325213',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',506,0,5,0,0,1.0,2.0,516000000,'2027-01-02 10:49:11.533990',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a766fae297cc1749","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401b94f3a8edde6b165ba',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.536821',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',363,0,7,0,0,1.0,2.0,377000000,'2027-01-02 10:49:11.596197',2,0,0,'{"text":"","calls":[{"id":"call_c5f5a7660d7477cc936e","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.598735',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',439,0,7,0,0,1.0,2.0,453000000,'2027-01-02 10:49:11.603356',2,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.605168',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',509,0,5,0,0,1.0,2.0,519000000,'2027-01-02 10:49:11.608041',1,0,0,'{"text":"","calls":[{"id":"call_c5f5a766e2db6e94d3d2","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401bd1b0ed3ecd15393d3',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:11.609622',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401be994aac6040552aee',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 10:49:12.011830',3,0,0,'{"text":"","calls":[{"id":"call_c5f5a7665b8a05bae626","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401be994bf2d41aba10ee',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 10:49:12.011928',4,0,0,'{"text":"","calls":[{"id":"call_c5f5a7669d334ec275ce","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401be994aac6040552aee',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.015628',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401be994aac6040552aee',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',436,0,6,0,0,1.0,2.0,448000000,'2027-01-02 10:49:12.024364',4,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401be994bf2d41aba10ee',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.016081',5,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401be994bf2d41aba10ee',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',571,0,4096,0,1,1.0,2.0,8763000000,'2027-01-02 10:49:12.026380',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4dfe214e12716c2c5',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,2,0,0,1.0,2.0,365000000,'2027-01-02 10:49:12.103286',6,0,0,'{"text":"","calls":[{"id":"call_c5f5a766316c78d22a77","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401c4e3823ff42f8cfd7a',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,3,0,0,1.0,2.0,368000000,'2027-01-02 10:49:12.103301',5,0,0,'{"text":"","calls":[{"id":"call_c5f5a7669298cf11ec20","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401c4cca870304df49083',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,7,0,0,1.0,2.0,375000000,'2027-01-02 10:49:12.103250',6,0,0,'{"text":"","calls":[{"id":"call_c5f5a7663d234063f96b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401c4e9ec6ade804b4047',1,1,0,0,1,'model','busy','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 10:49:12.107013',4,0,0,'{"text":"","calls":[{"id":"call_c5f5a766a4865fcd0363","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401c4e3823ff42f8cfd7a',2,1,1,0,1,'tool','reserve',NULL,'idempotent','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"e7724b0d3b35a4b52edd4138"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.108741',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4dfe214e12716c2c5',2,1,1,0,1,'tool','ship',NULL,'write','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"ab9affcde55d86ff32e13d78"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.109155',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4cca870304df49083',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.109483',5,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4cca870304df49083',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',572,0,4096,0,1,1.0,2.0,8764000000,'2027-01-02 10:49:12.118429',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4e9ec6ade804b4047',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:12.111900',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401c4e9ec6ade804b4047',3,2,0,0,1,'model','busy','loop',NULL,'error','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798886972.1229112}}',0,0,0,0,0,1.0,2.0,0,'2027-01-02 10:49:12.119939',3,0,0,'{"error":"throttled","message":"The model busy at http://127.0.0.1:49859/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58','{"error":"tool_failed","message":"TimeoutError"}');
INSERT INTO "runward_texts" VALUES('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907','clerk');
INSERT INTO "runward_texts" VALUES('5a289c66926d2422f20be9edf8b1762c25dcd92c44ddee94bda95d1ee1d7fbdd','{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886950.986591,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
INSERT INTO "runward_texts" VALUES('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('973d34e3b6676588d4eee6541125687eda9e2b32240faac36e5e2a295bacd68e','{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886951.017043,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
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
INSERT INTO "runward_waits" VALUES('6641401abae974aef077fb5a5','6641401a8625066d0ab73fc98',4,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.416020',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401ac764c70e284875ea5','6641401ac15cac55689ebcf5b',2,'approval','approved','This call changes something.','[]','2027-01-02 10:49:10.467141',NULL,'ann','2027-01-02 10:49:12.189180',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401acdba3aa09b4ab5e62','6641401ac82602b220b036a65',2,'approval','approved','This call changes something.','[]','2027-01-02 10:49:10.493085',NULL,'ann','2027-01-02 10:49:11.632550',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401acdbd2fa9977802e74','6641401ac82602b220b036a65',3,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.493137',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401ae11c3acc51452d118','6641401acf50f833fe4d2c66a',2,'approval','rejected','This call changes something.','[]','2027-01-02 10:49:10.572478',NULL,'ann','2027-01-02 10:49:11.640003','Too little.','Too little.',NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401ae11e6abf7ab8eb59e','6641401acf50f833fe4d2c66a',3,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.572517',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401ae84d6d47c8474d2cb','6641401ae57c2be3db3c795b5',2,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.601937',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401af9f9af2bc142cd919','6641401aecbc0ecdfca0a702f',2,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.674324',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b00cf96052e456b138','6641401afd54122f365d15e46',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 10:49:10.702326',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b13fd81187f94b13a3','6641401b046962feca5005ffc',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 10:49:10.780886',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b1d2f5f8ed24bf6c7f','6641401b15b3f7b239560c083',6,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.818545',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b2f352b232063b54ca','6641401b220ff4d4f7093d50e',5,'approval','pending','This call changes something.','[]','2027-01-02 10:49:10.892368',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b6013c3bf037ad5c81','6641401b50ad9779a7e665fdb',5,'approval','pending','This call changes something.','[]','2027-01-02 10:49:11.092536',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b650004032f139d3a4','6641401b61b346ae22be037d9',2,'approval','pending','This call changes something.','[]','2027-01-02 10:49:11.112701',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401b79eef059c9383fc80','6641401b6890aa5e78a4fce4c',4,'approval','pending','This call changes something.','[]','2027-01-02 10:49:11.198444',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401bcce04a69256fa4144','6641401b94f3a8edde6b165ba',6,'approval','pending','This call changes something.','[]','2027-01-02 10:49:11.538173',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('6641401bde92b7df55cd8119e','6641401bd1b0ed3ecd15393d3',6,'approval','pending','This call changes something.','[]','2027-01-02 10:49:11.610665',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
CREATE TABLE runward_workers (
	id VARCHAR NOT NULL, 
	secrets VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_workers" VALUES('vm:23610:b4a1df','{"822b33ad87c148a0":[]}',1.79888696187590026859e+09);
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
