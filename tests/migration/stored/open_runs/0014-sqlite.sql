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
	value_is_text BOOLEAN NOT NULL, 
	origin VARCHAR NOT NULL, 
	source VARCHAR, 
	untrusted BOOLEAN NOT NULL, 
	source_run_id VARCHAR, 
	calculated_from VARCHAR, 
	PRIMARY KEY (run_id, seq, number), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_arguments" VALUES('66411c4b1c10b3756f2134c9b',4,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b69c03abb2da3b24cb',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b70a89da3e5fe3a597',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b70a89da3e5fe3a597',3,1,'amount','20',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b777d091b83ea0293f',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b777d091b83ea0293f',3,1,'amount','20',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b8dcd811778ea4ef65',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4b95bba8f0aaf86b832',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4bc09dfe15d2c1f157b',6,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4bcebe32d41bbc0c6f1',5,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4bf5bc57ef9d04d406c',5,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4bfed102aa4dc2d85a2',2,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4c10b2eb0f3b7ff237e',4,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4c2922bb7d3475d55a6',6,1,'amount','10',0,'model',NULL,1,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66411c4c36240756827a31f83',6,1,'amount','10',0,'model',NULL,1,NULL,NULL);
CREATE TABLE runward_batch_calls (
	id VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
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
INSERT INTO "runward_citations" VALUES('66411c4bdb8a6f72c5e7f3a44',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('66411c4be4726246ac723c7a4',1,'It ships on Monday','S2','find_order','S2',NULL,'{"order_id":"B2","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('66411c4c6582fe17989b7f686',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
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
INSERT INTO "runward_decisions" VALUES('66411c4b1c10b3756f2134c9b',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b69c03abb2da3b24cb',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b70a89da3e5fe3a597',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b70a89da3e5fe3a597',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b777d091b83ea0293f',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b777d091b83ea0293f',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b8dcd811778ea4ef65',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4b95bba8f0aaf86b832',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4bc09dfe15d2c1f157b',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4bcebe32d41bbc0c6f1',1,'auditor','audit_findings','deny','Make the refund first.');
INSERT INTO "runward_decisions" VALUES('66411c4bcebe32d41bbc0c6f1',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4bf5bc57ef9d04d406c',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4bfed102aa4dc2d85a2',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4c10b2eb0f3b7ff237e',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4c17bb40f2d092bf784',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('66411c4c2922bb7d3475d55a6',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('66411c4c2922bb7d3475d55a6',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66411c4c36240756827a31f83',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('66411c4c36240756827a31f83',6,'approval','write','hold','This call changes something.');
CREATE TABLE runward_declined_messages (
	id VARCHAR NOT NULL, 
	queue VARCHAR NOT NULL, 
	sent VARCHAR NOT NULL, 
	not_before DOUBLE NOT NULL, 
	trace_parent VARCHAR, declined_by VARCHAR DEFAULT '' NOT NULL, declined_at DOUBLE DEFAULT '0' NOT NULL, 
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
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,1.79887733916104817395e+09);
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
	expires_at DOUBLE, slice_tokens BIGINT, slice_usd BIGINT, 
	PRIMARY KEY (id, scope), 
	FOREIGN KEY(scope) REFERENCES runward_ledgers (scope) ON DELETE CASCADE
);
INSERT INTO "runward_reservations" VALUES('66411c4b56f2c6ca6f001ae42','["model","default"]','66411c4b1c10b3756f2134c9b',1,365,372000000,1,1.79887739871988606458e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4b5f53478e090635c87','["model","default"]','66411c4b1c10b3756f2134c9b',1,440,445000000,1,1.79887739875388503072e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4b6d7ccdc83785eeb01','["model","default"]','66411c4b69c03abb2da3b24cb',1,364,369000000,1,1.79887739880386066443e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4b7382e4207305e04dd','["model","default"]','66411c4b70a89da3e5fe3a597',1,372,382000000,1,1.79887739882796597479e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4b8747f86c6d7e21846','["model","default"]','66411c4b777d091b83ea0293f',1,372,382000000,1,1.7988773989091043472e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4b8e86b91a2c080567a','["model","default"]','66411c4b8dcd811778ea4ef65',1,367,374000000,1,1.79887739894025802615e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4ba1362fb73b4ceabc2','["model","default"]','66411c4b95bba8f0aaf86b832',1,369,376000000,1,1.79887739901669049258e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4ba832b04f87574888f','["model","default"]','66411c4ba724433c8ee5044bc',1,361,363000000,1,1.79887739904380774495e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bbbd5ffa932dd73c35','["model","default"]','66411c4baf578bc5017c64230',1,364,366000000,1,1.79887739912426114084e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bc2e9e008759d5844e','["model","router"]','66411c4bc09dfe15d2c1f157b',1,94,96000000,1,1.79887739915315771101e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bc467f72f460736833','["model","default"]','66411c4bc09dfe15d2c1f157b',1,366,373000000,1,1.798877399161041975e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bc638c71b6a34554ed','["model","default"]','66411c4bc09dfe15d2c1f157b',1,440,445000000,1,1.79887739916776108741e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bd6f88c5493ac20d55','["model","default"]','66411c4bcebe32d41bbc0c6f1',1,361,363000000,1,1.79887739923539376261e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bd81ade13da019f637','["model","auditor"]','66411c4bcebe32d41bbc0c6f1',1,192,208000000,1,1.79887739924111485483e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bd95d3d8b84b592999','["model","default"]','66411c4bcebe32d41bbc0c6f1',1,416,421000000,1,1.79887739924643969531e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bdcdfa3e8baa45c56d','["model","default"]','66411c4bdb8a6f72c5e7f3a44',1,366,373000000,1,1.79887739926407337186e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bdfe4d20a4c2ccf91a','["model","default"]','66411c4bdb8a6f72c5e7f3a44',1,441,447000000,1,1.79887739927281117436e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bf1babddc4be105002','["model","default"]','66411c4be4726246ac723c7a4',1,427,434000000,1,1.79887739934673690795e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bf38a70606a3dfffa3','["model","default"]','66411c4be4726246ac723c7a4',1,502,508000000,1,1.79887739935327744481e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4bf72879c6caabdf22f','["model","default"]','66411c4bf5bc57ef9d04d406c',1,485,490000000,1,1.7988773993697471619e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c0a6e3ed1e79470a3d','["model","default"]','66411c4bfed102aa4dc2d85a2',1,120,140000000,1,1.7988773994462401867e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c12b57fdd451edfad3','["model","default"]','66411c4c10b2eb0f3b7ff237e',1,369,376000000,1,1.79887739948004961015e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c141a79c62e183734d','["model","default"]','66411c4c10b2eb0f3b7ff237e',1,120,140000000,1,1.798877399486972332e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c24ce82db73c012403','["model","default"]','66411c4c17bb40f2d092bf784',1,361,363000000,1,1.79887739955424094196e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c26fd7efb91230c45f','["model","default"]','66411c4c17bb40f2d092bf784',1,459,461000000,1,1.79887739956328058243e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c2b4399e9ca74665a1','["model","default"]','66411c4c2922bb7d3475d55a6',1,366,373000000,1,1.79887739958056402204e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c2e646bd22e8aa406b','["model","default"]','66411c4c2922bb7d3475d55a6',1,442,449000000,1,1798877399.5946,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c308070064d297d323','["model","default"]','66411c4c2922bb7d3475d55a6',1,511,516000000,1,1.79887739960328745837e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c3ed8de6cb2673d0d3','["model","default"]','66411c4c36240756827a31f83',1,370,377000000,1,1.79887739976379680637e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c597cb15fa7a1f54bc','["model","default"]','66411c4c36240756827a31f83',1,446,453000000,1,1.79887739977096343044e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c5aa0eaaacf3e13f76','["model","default"]','66411c4c36240756827a31f83',1,514,519000000,1,1.79887739977563714983e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c7243aaf7d368c3ab1','["model","default"]','66411c4c6582fe17989b7f686',1,367,374000000,1,1.79887740018048739431e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4c7251fb20a40bba4b0','["model","default"]','66411c4c65830581040b2fedb',1,367,374000000,1,1.79887740018051171296e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cc0483600a7550d7c8','["batch","","rows"]','66411c4c6582fe17989b7f686',1,442,448000000,1,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cc0483600a7550d7c8','["model","default"]','66411c4c6582fe17989b7f686',1,442,448000000,1,1.79887740019371938707e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cc14a0daf42eb3f47c','["batch","","rows"]','66411c4c65830581040b2fedb',1,4667,8763000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cc14a0daf42eb3f47c','["model","default"]','66411c4c65830581040b2fedb',1,4667,8763000000,0,1.79887740020197391512e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd3b1659dda75206ce','["model","default"]','66411c4cc905d78a2806056db',1,368,375000000,1,1.79887740027112627031e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd394fff2030dc09ee','["model","default"]','66411c4ccab9a6b65f71383b6',1,363,365000000,1,1.7988774002711410522e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd3a10b8c2e386025f','["model","default"]','66411c4ccb09ebe31236bb52a',1,365,368000000,1,1.79887740027115297322e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd46088b984c440584','["model","busy"]','66411c4ccc6bb8b0149889307',1,366,373000000,1,1.79887740027373790744e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd7f2f8690e39c6119','["tenant","acme","2027-01-02"]','66411c4cc905d78a2806056db',1,4668,8764000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd7f2f8690e39c6119','["model","default"]','66411c4cc905d78a2806056db',1,4668,8764000000,0,1.79887740028824567794e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66411c4cd94315727b0c9f17a','["model","busy"]','66411c4ccc6bb8b0149889307',1,0,0,1,1.79887740029462504386e+09,NULL,NULL);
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
	finished_at DATETIME, declined_by VARCHAR DEFAULT '' NOT NULL, declined_at DOUBLE DEFAULT '0' NOT NULL, parent VARCHAR, root VARCHAR, ancestors VARCHAR, fork_of VARCHAR, handover VARCHAR, 
	PRIMARY KEY (id), 
	CONSTRAINT runward_runs_lease CHECK ((status = 'running') = (lease_until IS NOT NULL)), 
	CONSTRAINT runward_runs_finish CHECK ((status IN ('queued', 'running', 'waiting')) = (finished_at IS NULL)), 
	CONSTRAINT runward_runs_status CHECK (status IN ('queued', 'running', 'waiting', 'succeeded', 'stopped', 'failed', 'cancelled'))
);
INSERT INTO "runward_runs" VALUES('66411c4b1c10b3756f2134c9b','{"agent":"clerk","input":"Case held.","key":"held"}','clerk','493402c2129363af','','',NULL,'held',NULL,'{}','Case held.',1,NULL,NULL,'66411c4b1c10b3756f2134c9b',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,793,12,817000000,3.17351600006077205762e-02,'2027-01-02 08:08:57.469225','2027-01-02 08:08:57.679788',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4b69c03abb2da3b24cb','{"agent":"clerk","input":"Case approved.","key":"approved"}','clerk','493402c2129363af','','',NULL,'approved',NULL,'{}','Case approved.',1,NULL,NULL,'66411c4b69c03abb2da3b24cb',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,5,369000000,4.04798800082062371075e-03,'2027-01-02 08:08:57.787415','2027-01-02 08:08:57.801193',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4b70a89da3e5fe3a597','{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}','clerk','493402c2129363af','','',NULL,'one-of-two-approved',NULL,'{}','Case one-of-two-approved.',1,NULL,NULL,'66411c4b70a89da3e5fe3a597',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,4.56077199942228617146e-03,'2027-01-02 08:08:57.815705','2027-01-02 08:08:57.826269',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4b777d091b83ea0293f','{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}','clerk','493402c2129363af','','',NULL,'one-of-two-rejected',NULL,'{}','Case one-of-two-rejected.',1,NULL,NULL,'66411c4b777d091b83ea0293f',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,6.23155399989627767354e-03,'2027-01-02 08:08:57.843681','2027-01-02 08:08:57.906763',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4b8dcd811778ea4ef65','{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}','clerk','493402c2129363af','','',NULL,'overtaken',NULL,'{}','Case overtaken.',1,NULL,NULL,'66411c4b8dcd811778ea4ef65',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,360,7,374000000,6.82954599960794439539e-03,'2027-01-02 08:08:57.935083','2027-01-02 08:08:57.936940',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4b95bba8f0aaf86b832','{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}','clerk','493402c2129363af','','',NULL,'overtaken-to-reject',NULL,'{}','Case overtaken-to-reject.',1,NULL,NULL,'66411c4b95bba8f0aaf86b832',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,7,376000000,6.84920500043517677113e-03,'2027-01-02 08:08:57.967565','2027-01-02 08:08:58.012947',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4ba724433c8ee5044bc','{"agent":"clerk","input":"Case unknown.","key":"unknown"}','clerk','493402c2129363af','','',NULL,'unknown',NULL,'{}','Case unknown.',1,NULL,NULL,'66411c4ba724433c8ee5044bc',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,359,2,363000000,1.06426530010139686055e-02,'2027-01-02 08:08:58.038871','2027-01-02 08:08:58.040585',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4baf578bc5017c64230','{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}','clerk','493402c2129363af','','',NULL,'unknown-to-run-again',NULL,'{}','Case unknown-to-run-again.',1,NULL,NULL,'66411c4baf578bc5017c64230',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,2,366000000,7.13635400006751297041e-03,'2027-01-02 08:08:58.072458','2027-01-02 08:08:58.122057',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4bc09dfe15d2c1f157b','{"agent":"desk","input":"Case routed.","key":"routed"}','desk','fbbfac77a38326dc','','',NULL,'routed',NULL,'{}','Case routed.',1,NULL,NULL,'66411c4bc09dfe15d2c1f157b',0,NULL,NULL,0,'clerk',NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,886,14,914000000,1.32949489998281933367e-02,'2027-01-02 08:08:58.143215','2027-01-02 08:08:58.148653',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4bcebe32d41bbc0c6f1','{"agent":"audited","input":"Case audited.","key":"audited"}','audited','18f901cad46c7ae7','','',NULL,'audited',NULL,'{}','Case audited.',1,NULL,NULL,'66411c4bcebe32d41bbc0c6f1',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,1,946,23,992000000,9.19720700039761140942e-03,'2027-01-02 08:08:58.201081','2027-01-02 08:08:58.232034',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4bdb8a6f72c5e7f3a44','{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}','clerk','493402c2129363af','','','u1','turn-1','chat','{}','Case turn-1.',1,NULL,NULL,'66411c4bdb8a6f72c5e7f3a44',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,794,13,820000000,1.30791270003101089969e-02,'2027-01-02 08:08:58.253492','2027-01-02 08:08:58.255704','2027-01-02 08:08:58.277389','',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4be4726246ac723c7a4','{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}','clerk','493402c2129363af','','','u1','turn-2','chat','{}','Case turn-2.',1,NULL,NULL,'66411c4be4726246ac723c7a4',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S2].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,916,13,942000000,1.49378410005738260224e-02,'2027-01-02 08:08:58.289975','2027-01-02 08:08:58.335721','2027-01-02 08:08:58.356899','',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4bf5bc57ef9d04d406c','{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}','clerk','493402c2129363af','','','u1','turn-3','chat','{}','Case turn-3.',1,NULL,NULL,'66411c4bf5bc57ef9d04d406c',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,480,5,490000000,1.01903979993949178606e-02,'2027-01-02 08:08:58.360789','2027-01-02 08:08:58.362967',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4bfed102aa4dc2d85a2','{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}','clerk','493402c2129363af','','',NULL,'done-with-a-write',NULL,'{}','Case done-with-a-write.',1,NULL,NULL,'66411c4bfed102aa4dc2d85a2',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,100,20,140000000,4.00822799929301254451e-03,'2027-01-02 08:08:58.397983','2027-01-02 08:08:58.444221',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c10b2eb0f3b7ff237e','{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}','strict','8170a039feb3fac1','','',NULL,'refused-with-a-write',NULL,'{}','Case refused-with-a-write.',1,NULL,NULL,'66411c4c10b2eb0f3b7ff237e',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,462,27,516000000,7.38035800077341264113e-03,'2027-01-02 08:08:58.471232','2027-01-02 08:08:58.475928',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c17bb40f2d092bf784','{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}','clerk','493402c2129363af','','',NULL,'stopped',NULL,'{}','Case stopped.',1,NULL,NULL,'66411c4c17bb40f2d092bf784',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.','Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,816,4,824000000,1.04588089998287614434e-02,'2027-01-02 08:08:58.500033','2027-01-02 08:08:58.552166','2027-01-02 08:08:58.567175','',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c2922bb7d3475d55a6','{"agent":"strict","input":"Case refused.","key":"refused"}','strict','8170a039feb3fac1','','',NULL,'refused',NULL,'{}','Case refused.',1,NULL,NULL,'66411c4c2922bb7d3475d55a6',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1300,19,1338000000,1.73337419992094510234e-02,'2027-01-02 08:08:58.571324','2027-01-02 08:08:58.578995',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c36240756827a31f83','{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}','changing','b343a8eeeb377f1f','','',NULL,'refused-by-old-checks',NULL,'{}','Case refused-by-old-checks.',1,NULL,NULL,'66411c4c36240756827a31f83',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1311,19,1349000000,0.00974527499965916,'2027-01-02 08:08:58.624592','2027-01-02 08:08:58.657608',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c6582fe17989b7f686','{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}','clerk','493402c2129363af','','rows',NULL,'row-ended',NULL,'{}','Case row-ended.',1,NULL,NULL,'66411c4c6582fe17989b7f686',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["","rows"]',0.0,1,NULL,NULL,0,0,929,942000000,2,1,796,13,822000000,1.91886789989439421333e-02,'2027-01-02 08:08:58.818660','2027-01-02 08:08:58.869018','2027-01-02 08:08:59.208177','',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4c65830581040b2fedb','{"agent":"clerk","input":"Case row-started.","key":"row-started"}','clerk','493402c2129363af','','rows',NULL,'row-started',NULL,'{}','Case row-started.',1,NULL,NULL,'66411c4c65830581040b2fedb',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["","rows"]',0.0,1,'vm:13286:5979a5',1.79887734521997046466e+09,0,0,929,942000000,1,1,931,4103,9137000000,1.34207679993778583593e-02,'2027-01-02 08:08:58.818672','2027-01-02 08:08:58.869047',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4cc905d78a2806056db','{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}','clerk','493402c2129363af','acme','',NULL,'model-started',NULL,'{}','Case model-started.',1,NULL,NULL,'66411c4cc905d78a2806056db',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["acme",""]',0.0,1,'vm:13286:5979a5',1.79887734529021787641e+09,0,0,929,942000000,1,1,933,4103,9139000000,1.60322629999427590519e-02,'2027-01-02 08:08:59.226226','2027-01-02 08:08:59.267790',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4ccab9a6b65f71383b6','{"agent":"clerk","input":"Case write-started.","key":"write-started"}','clerk','493402c2129363af','','',NULL,'write-started',NULL,'{}','Case write-started.',1,NULL,NULL,'66411c4ccab9a6b65f71383b6',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:13286:5979a5',1.79887734528926086429e+09,0,0,0,0,1,1,361,2,365000000,1.72193429998515057377e-02,'2027-01-02 08:08:59.233194','2027-01-02 08:08:59.267748',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4ccb09ebe31236bb52a','{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}','clerk','493402c2129363af','','',NULL,'idempotent-started',NULL,'{}','Case idempotent-started.',1,NULL,NULL,'66411c4ccb09ebe31236bb52a',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:13286:5979a5',1.79887734528925967219e+09,0,0,0,0,1,1,362,3,368000000,1.68535170005270629189e-02,'2027-01-02 08:08:59.234470','2027-01-02 08:08:59.267772',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4ccc6bb8b0149889307','{"agent":"patient","input":"Case throttled.","key":"throttled"}','patient','967ea5e4588d0558','','',NULL,'throttled',NULL,'{}','Case throttled.',1,NULL,NULL,'66411c4ccc6bb8b0149889307',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',1.79887735929898858076e+09,1,NULL,NULL,0,0,0,0,1,1,359,7,373000000,2.14932270009740022942e-02,'2027-01-02 08:08:59.240132','2027-01-02 08:08:59.267782',NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4cecfc69f7cc69502c6','{"agent":"clerk","input":"Case queued.","key":"queued"}','clerk','493402c2129363af','','',NULL,'queued',NULL,'{}','Case queued.',1,NULL,NULL,'66411c4cecfc69f7cc69502c6',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 08:08:59.373524',NULL,NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_runs" VALUES('66411c4cf42c24a0bd58ecc0f','{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}','clerk','493402c2129363af','','rows',NULL,'row-queued',NULL,'{}','Case row-queued.',1,NULL,NULL,'66411c4cf42c24a0bd58ecc0f',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 08:08:59.403007',NULL,NULL,'',0.0,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "runward_sources" VALUES('66411c4b1c10b3756f2134c9b','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:57.738180');
INSERT INTO "runward_sources" VALUES('66411c4bc09dfe15d2c1f157b','S1',4,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.163437');
INSERT INTO "runward_sources" VALUES('66411c4bdb8a6f72c5e7f3a44','S1',3,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.269162');
INSERT INTO "runward_sources" VALUES('66411c4be4726246ac723c7a4','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.269162');
INSERT INTO "runward_sources" VALUES('66411c4be4726246ac723c7a4','S2',4,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 08:08:58.349602');
INSERT INTO "runward_sources" VALUES('66411c4bf5bc57ef9d04d406c','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.269162');
INSERT INTO "runward_sources" VALUES('66411c4bf5bc57ef9d04d406c','S2',0,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 08:08:58.349602');
INSERT INTO "runward_sources" VALUES('66411c4c10b2eb0f3b7ff237e','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.483031');
INSERT INTO "runward_sources" VALUES('66411c4c17bb40f2d092bf784','S1',2,NULL,NULL,NULL,NULL,0,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','notify','2027-01-02 08:08:58.557900');
INSERT INTO "runward_sources" VALUES('66411c4c2922bb7d3475d55a6','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.590696');
INSERT INTO "runward_sources" VALUES('66411c4c36240756827a31f83','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:58.767341');
INSERT INTO "runward_sources" VALUES('66411c4c6582fe17989b7f686','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:59.185834');
INSERT INTO "runward_sources" VALUES('66411c4c65830581040b2fedb','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:59.186531');
INSERT INTO "runward_sources" VALUES('66411c4cc905d78a2806056db','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:59.280708');
INSERT INTO "runward_sources" VALUES('66411c4ccc6bb8b0149889307','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 08:08:59.284241');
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
	inherited BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, seq), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_steps" VALUES('66411c4b1c10b3756f2134c9b',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'4b5c8051a231f766f0027403588ca76be199b1f23c75b8f23e71c2976cc72d00',NULL,0,'{}',358,0,7,0,0,1.0,2.0,372000000,'2027-01-02 08:08:57.723190',12,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b1c10b3756f2134c9b',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.738180',6,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b1c10b3756f2134c9b',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'d0000ad98a18faea17a164b11c9e8f68ab74a5d9ff1396caa43ab3277dc37329',NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 08:08:57.754512',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b1c10b3756f2134c9b',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.757113',1,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b69c03abb2da3b24cb',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'18d407c61795a72817421785eb81113ffba5e3c4e261cb26b7892c7b15073efb',NULL,0,'{}',359,0,5,0,0,1.0,2.0,369000000,'2027-01-02 08:08:57.804629',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b69c03abb2da3b24cb',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.807672',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b70a89da3e5fe3a597',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'9ca93dac8daa29b44a416aca3ef8c11449362db196aa125d06b5fadf5399072d',NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 08:08:57.828490',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b70a89da3e5fe3a597',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.831709',1,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b70a89da3e5fe3a597',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.832425',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b777d091b83ea0293f',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'bb38a895082c30f46ef6cb4fbad539102de7f6b56d89c4c85ec5836d3a67e2ae',NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 08:08:57.909766',4,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b777d091b83ea0293f',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.914736',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b777d091b83ea0293f',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.915236',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b8dcd811778ea4ef65',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'5ef72da35f945e178b42dd7b9d5e94fb692f8b7b1c637fbd668baec5cbb59df6',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 08:08:57.940887',5,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b8dcd811778ea4ef65',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:57.946737',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b95bba8f0aaf86b832',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'fd62f4baa26c8c5271e2d9294a80f8dadcc4d51bb3caf35c3c07f19237c24c96',NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 08:08:58.017338',5,0,0);
INSERT INTO "runward_steps" VALUES('66411c4b95bba8f0aaf86b832',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.023059',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ba724433c8ee5044bc',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'b7bc6355d35da2d772996da72a080c39b9189c7129ee69afb8c2d45ff34db853',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 08:08:58.044935',6,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ba724433c8ee5044bc',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.050806',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4baf578bc5017c64230',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'26b2fe81164a3bb6f6869661490723098d8fea6de68f17e5a59a90f4a294ca63',NULL,0,'{}',362,0,2,0,0,1.0,2.0,366000000,'2027-01-02 08:08:58.124979',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4baf578bc5017c64230',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.127888',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',1,0,0,1,1,'model','router','route',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,'77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d',NULL,0,'{}',92,0,2,0,0,1.0,2.0,96000000,'2027-01-02 08:08:58.153717',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',2,0,0,2,1,'route','clerk','model',NULL,'ok','null',NULL,'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.158456',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'661a56b86381090a7354a57544fad36870bdd8b0f7508bf3bbad049f52cb953b',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 08:08:58.161522',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.163437',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'a16e38987637069b2c1f699e5cbe8e0591280623fa2d37f5968e8f1d3774fb97',NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 08:08:58.168272',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bc09dfe15d2c1f157b',6,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.170628',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bcebe32d41bbc0c6f1',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 08:08:58.235899',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bcebe32d41bbc0c6f1',2,1,0,1,1,'model','auditor','audit',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,'f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe',NULL,0,'{}',176,0,16,0,0,1.0,2.0,208000000,'2027-01-02 08:08:58.241635',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bcebe32d41bbc0c6f1',3,1,0,2,1,'review','audit',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.238490',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bcebe32d41bbc0c6f1',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'b6f7f3b6eb04107df73339150bba7dcb8b93041b65a64d0a32331dd56f4e42db',NULL,0,'{}',411,0,5,0,0,1.0,2.0,421000000,'2027-01-02 08:08:58.246991',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bcebe32d41bbc0c6f1',5,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.248940',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bdb8a6f72c5e7f3a44',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.258650',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bdb8a6f72c5e7f3a44',2,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'f064bcd19fd6c9b197518c0c6871410999c0dad0f97eeca910bee30082a05c5f',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 08:08:58.264549',4,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bdb8a6f72c5e7f3a44',3,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.269162',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bdb8a6f72c5e7f3a44',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8',NULL,0,'{}',435,0,6,0,0,1.0,2.0,447000000,'2027-01-02 08:08:58.273295',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4be4726246ac723c7a4',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'5bcef748b5a4d193993380b2c2c13a2d5ed62039601c247c56579cc9bbf75d7c',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.343745',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4be4726246ac723c7a4',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.343796',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4be4726246ac723c7a4',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'b3fcd28b2236aeb760707068db4d8ac106276759110a4908b4a9194cb9d05a24',NULL,0,'{}',420,0,7,0,0,1.0,2.0,434000000,'2027-01-02 08:08:58.347253',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4be4726246ac723c7a4',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,0,'{"fingerprint":"01570e59f1679df7f626e703"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.349602',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4be4726246ac723c7a4',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed',NULL,0,'{}',496,0,6,0,0,1.0,2.0,508000000,'2027-01-02 08:08:58.353781',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bf5bc57ef9d04d406c',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'5bcef748b5a4d193993380b2c2c13a2d5ed62039601c247c56579cc9bbf75d7c',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.366107',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bf5bc57ef9d04d406c',2,0,2,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'f7d04d2f9fa56bae27f6730063876b60626ffdd6f3e2141f9da935c96b1452ee',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.366137',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bf5bc57ef9d04d406c',3,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.366151',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bf5bc57ef9d04d406c',4,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'be2e23ae9f84de97c99189be90efe95941b469a25c008d9eb964915e515acadf',NULL,0,'{}',480,0,5,0,0,1.0,2.0,490000000,'2027-01-02 08:08:58.370338',6,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bf5bc57ef9d04d406c',5,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.376751',1,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bfed102aa4dc2d85a2',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518',NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 08:08:58.448304',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4bfed102aa4dc2d85a2',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.451494',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c10b2eb0f3b7ff237e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'94badd0922c1f0c5b88ae2fd41959f74cadad1e7c42a65399c2b7b3102d8a7ae',NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 08:08:58.480611',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c10b2eb0f3b7ff237e',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.483031',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c10b2eb0f3b7ff237e',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238',NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 08:08:58.487464',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c10b2eb0f3b7ff237e',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.489504',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c17bb40f2d092bf784',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'5fc1ce5c5a37feefa69f42d6c1ba38bca9e9f36f94dfdda2be7ae2418e8d3a8c',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 08:08:58.555290',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c17bb40f2d092bf784',2,1,1,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.557900',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c17bb40f2d092bf784',3,2,0,0,1,'model','default','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,'4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a',NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',457,0,2,0,0,1.0,2.0,461000000,'2027-01-02 08:08:58.563862',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'fd69795eb705db6c182b860307c5d8ce7dd0fe478fd6739a6b82a736ed7038f0',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 08:08:58.581168',9,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.590696',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65',NULL,0,'{}',435,0,7,0,0,1.0,2.0,449000000,'2027-01-02 08:08:58.598614',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.600436',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'3270c0d45818bd8fc7256ac5c5bc9fff4a59166fc8e2636041ef796965adb962',NULL,0,'{}',506,0,5,0,0,1.0,2.0,516000000,'2027-01-02 08:08:58.603826',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c2922bb7d3475d55a6',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.605834',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'59f72bf571de9300525ac5bc7adf2f489f4ee33aab7c6d1d296b794254386a7d',NULL,0,'{}',363,0,7,0,0,1.0,2.0,377000000,'2027-01-02 08:08:58.764642',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.767341',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65',NULL,0,'{}',439,0,7,0,0,1.0,2.0,453000000,'2027-01-02 08:08:58.771543',2,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.773205',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'e5a76721ef539561a428e3d874a9cc7acc8344fac07addd262712cc9e8a11ec0',NULL,0,'{}',509,0,5,0,0,1.0,2.0,519000000,'2027-01-02 08:08:58.776100',1,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c36240756827a31f83',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:58.777806',0,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c6582fe17989b7f686',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'bc13d9a12844cf7613e5c73b224c7e6165e0f6eea9c92d543db06d80a2bf5aed',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 08:08:59.181973',3,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c65830581040b2fedb',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'a60460d353ec7750394a01f0eaffffdb523478eb81069a8d033bacb856b72c29',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 08:08:59.182049',4,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c6582fe17989b7f686',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.185834',4,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c65830581040b2fedb',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.186531',8,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c6582fe17989b7f686',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8',NULL,0,'{}',436,0,6,0,0,1.0,2.0,448000000,'2027-01-02 08:08:59.197423',9,0,0);
INSERT INTO "runward_steps" VALUES('66411c4c65830581040b2fedb',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',571,0,4096,0,1,1.0,2.0,8763000000,'2027-01-02 08:08:59.204152',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4cc905d78a2806056db',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'9d0742884ae41a66362254bc21728721e0e15e04569ae4bce108abc12a8141f2',NULL,0,'{}',361,0,7,0,0,1.0,2.0,375000000,'2027-01-02 08:08:59.271690',9,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccab9a6b65f71383b6',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'bd4f4dfcdcf5fe154e80b5068deeefb58d94f1b2173e3f4eaaa39567f1775829',NULL,0,'{}',361,0,2,0,0,1.0,2.0,365000000,'2027-01-02 08:08:59.271726',11,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccb09ebe31236bb52a',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'e56b65dc2093aaf4aec0c8fbd34d0618eb13167fe2baca85c16880f9bfca90e6',NULL,0,'{}',362,0,3,0,0,1.0,2.0,368000000,'2027-01-02 08:08:59.271741',11,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccc6bb8b0149889307',1,1,0,0,1,'model','busy','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'623686aba1e6ce86a390346d1917317ddcb560491498a6e21fdb849fa82c2b90',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 08:08:59.274389',10,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccb09ebe31236bb52a',2,1,1,0,1,'tool','reserve',NULL,'idempotent','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"e7724b0d3b35a4b52edd4138"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.282563',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccab9a6b65f71383b6',2,1,1,0,1,'tool','ship',NULL,'write','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"ab9affcde55d86ff32e13d78"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.282867',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4cc905d78a2806056db',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.280708',6,0,0);
INSERT INTO "runward_steps" VALUES('66411c4cc905d78a2806056db',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',572,0,4096,0,1,1.0,2.0,8764000000,'2027-01-02 08:08:59.289544',NULL,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccc6bb8b0149889307',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 08:08:59.284241',8,0,0);
INSERT INTO "runward_steps" VALUES('66411c4ccc6bb8b0149889307',3,2,0,0,1,'model','busy','loop',NULL,'error','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'7e8989080d3970279521c5a9681c90b058be7a55730679fa94d34d5e4dc487ec',NULL,0,'{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798877359.2977536}}',0,0,0,0,0,1.0,2.0,0,'2027-01-02 08:08:59.295033',3,0,0);
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('4b5c8051a231f766f0027403588ca76be199b1f23c75b8f23e71c2976cc72d00','{"text":"","calls":[{"id":"call_64cdf8b2da4acb940f87","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('d0000ad98a18faea17a164b11c9e8f68ab74a5d9ff1396caa43ab3277dc37329','{"text":"","calls":[{"id":"call_64cdf8b2226a01a95339","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('18d407c61795a72817421785eb81113ffba5e3c4e261cb26b7892c7b15073efb','{"text":"","calls":[{"id":"call_64cdf8b2aa041c7beb90","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('9ca93dac8daa29b44a416aca3ef8c11449362db196aa125d06b5fadf5399072d','{"text":"","calls":[{"id":"call_64cdf8b2f64c9c2871f3","name":"refund","arguments":{"amount":10}},{"id":"call_64cdf8b20917f9494810","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('bb38a895082c30f46ef6cb4fbad539102de7f6b56d89c4c85ec5836d3a67e2ae','{"text":"","calls":[{"id":"call_64cdf8b2e6b5d343b72c","name":"refund","arguments":{"amount":10}},{"id":"call_64cdf8b2d898056b0cb7","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('5ef72da35f945e178b42dd7b9d5e94fb692f8b7b1c637fbd668baec5cbb59df6','{"text":"","calls":[{"id":"call_64cdf8b2770360fb62cf","name":"refund","arguments":{"amount":10}},{"id":"call_64cdf8b23d04de4d626b","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('fd62f4baa26c8c5271e2d9294a80f8dadcc4d51bb3caf35c3c07f19237c24c96','{"text":"","calls":[{"id":"call_64cdf8b282dd460fc9d8","name":"refund","arguments":{"amount":10}},{"id":"call_64cdf8b2227d71903195","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('b7bc6355d35da2d772996da72a080c39b9189c7129ee69afb8c2d45ff34db853','{"text":"","calls":[{"id":"call_64cdf8b2cad6af665e55","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93','{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO "runward_texts" VALUES('26b2fe81164a3bb6f6869661490723098d8fea6de68f17e5a59a90f4a294ca63','{"text":"","calls":[{"id":"call_64cdf8b2d90c9d1eb258","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d','{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907','clerk');
INSERT INTO "runward_texts" VALUES('661a56b86381090a7354a57544fad36870bdd8b0f7508bf3bbad049f52cb953b','{"text":"","calls":[{"id":"call_64cdf8b2ec2685fde22d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('a16e38987637069b2c1f699e5cbe8e0591280623fa2d37f5968e8f1d3774fb97','{"text":"","calls":[{"id":"call_64cdf8b21bc94d6da4d3","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f','{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe','{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('b6f7f3b6eb04107df73339150bba7dcb8b93041b65a64d0a32331dd56f4e42db','{"text":"","calls":[{"id":"call_64cdf8b282ff78c199f7","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f064bcd19fd6c9b197518c0c6871410999c0dad0f97eeca910bee30082a05c5f','{"text":"","calls":[{"id":"call_64cdf8b24cce5a4a7613","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8','{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('5bcef748b5a4d193993380b2c2c13a2d5ed62039601c247c56579cc9bbf75d7c','{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798877338.269162,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO "runward_texts" VALUES('b3fcd28b2236aeb760707068db4d8ac106276759110a4908b4a9194cb9d05a24','{"text":"","calls":[{"id":"call_64cdf8b25382c1fc3ac5","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed','{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f7d04d2f9fa56bae27f6730063876b60626ffdd6f3e2141f9da935c96b1452ee','{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798877338.349602,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO "runward_texts" VALUES('be2e23ae9f84de97c99189be90efe95941b469a25c008d9eb964915e515acadf','{"text":"","calls":[{"id":"call_64cdf8b20d945e4d2ec6","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518','{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('94badd0922c1f0c5b88ae2fd41959f74cadad1e7c42a65399c2b7b3102d8a7ae','{"text":"","calls":[{"id":"call_64cdf8b206f6570edb86","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238','{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('5fc1ce5c5a37feefa69f42d6c1ba38bca9e9f36f94dfdda2be7ae2418e8d3a8c','{"text":"","calls":[{"id":"call_64cdf8b22c48c7e57a11","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','{"notified":true}');
INSERT INTO "runward_texts" VALUES('4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a','{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('fd69795eb705db6c182b860307c5d8ce7dd0fe478fd6739a6b82a736ed7038f0','{"text":"","calls":[{"id":"call_64cdf8b2141b2dd5cf64","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65','{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3270c0d45818bd8fc7256ac5c5bc9fff4a59166fc8e2636041ef796965adb962','{"text":"","calls":[{"id":"call_64cdf8b2bb22312223e0","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('59f72bf571de9300525ac5bc7adf2f489f4ee33aab7c6d1d296b794254386a7d','{"text":"","calls":[{"id":"call_64cdf8b241cbb8e659aa","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('e5a76721ef539561a428e3d874a9cc7acc8344fac07addd262712cc9e8a11ec0','{"text":"","calls":[{"id":"call_64cdf8b24027806dbd6d","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('bc13d9a12844cf7613e5c73b224c7e6165e0f6eea9c92d543db06d80a2bf5aed','{"text":"","calls":[{"id":"call_64cdf8b24c7b57fd1c54","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('a60460d353ec7750394a01f0eaffffdb523478eb81069a8d033bacb856b72c29','{"text":"","calls":[{"id":"call_64cdf8b251612468e246","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('9d0742884ae41a66362254bc21728721e0e15e04569ae4bce108abc12a8141f2','{"text":"","calls":[{"id":"call_64cdf8b28dadbcb3f693","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('bd4f4dfcdcf5fe154e80b5068deeefb58d94f1b2173e3f4eaaa39567f1775829','{"text":"","calls":[{"id":"call_64cdf8b2c9c95da44d49","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('e56b65dc2093aaf4aec0c8fbd34d0618eb13167fe2baca85c16880f9bfca90e6','{"text":"","calls":[{"id":"call_64cdf8b2e2343316a329","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('623686aba1e6ce86a390346d1917317ddcb560491498a6e21fdb849fa82c2b90','{"text":"","calls":[{"id":"call_64cdf8b219f27849f78b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('7e8989080d3970279521c5a9681c90b058be7a55730679fa94d34d5e4dc487ec','{"error":"throttled","message":"The model busy at http://127.0.0.1:43307/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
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
INSERT INTO "runward_version" VALUES('0014');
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
INSERT INTO "runward_waits" VALUES('66411c4b63ab16d6e7968522a','66411c4b1c10b3756f2134c9b',4,'approval','pending','This call changes something.','[]','2027-01-02 08:08:57.762477',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b6f13b663500a8bff0','66411c4b69c03abb2da3b24cb',2,'approval','approved','This call changes something.','[]','2027-01-02 08:08:57.809208',NULL,'ann','2027-01-02 08:08:59.367362',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b75287941a0471118e','66411c4b70a89da3e5fe3a597',2,'approval','approved','This call changes something.','[]','2027-01-02 08:08:57.834116',NULL,'ann','2027-01-02 08:08:58.788300',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b752a12d3ac77ccb3d','66411c4b70a89da3e5fe3a597',3,'approval','pending','This call changes something.','[]','2027-01-02 08:08:57.834144',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b89572ea34a3e8696d','66411c4b777d091b83ea0293f',2,'approval','rejected','This call changes something.','[]','2027-01-02 08:08:57.916783',NULL,'ann','2027-01-02 08:08:58.798426','Too little.','Too little.',NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b89591aa680fd22b21','66411c4b777d091b83ea0293f',3,'approval','pending','This call changes something.','[]','2027-01-02 08:08:57.916816',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4b9104163f7fe492c4b','66411c4b8dcd811778ea4ef65',2,'approval','pending','This call changes something.','[]','2027-01-02 08:08:57.948223',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4ba3aa1402906f5c101','66411c4b95bba8f0aaf86b832',2,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.024606',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4bab35bd20e21dd24d5','66411c4ba724433c8ee5044bc',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 08:08:58.055513',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4bbde0425389f44fe85','66411c4baf578bc5017c64230',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 08:08:58.131970',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4bc7a06630607c2d5ca','66411c4bc09dfe15d2c1f157b',6,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.171908',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4bdab5f174f333ddc17','66411c4bcebe32d41bbc0c6f1',5,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.250078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4bfa0ae43555339b004','66411c4bf5bc57ef9d04d406c',5,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.378412',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4c0c31c94131ec43ab3','66411c4bfed102aa4dc2d85a2',2,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.452762',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4c157da5b962fcc7c27','66411c4c10b2eb0f3b7ff237e',4,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.490840',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4c31dfc48a8c6d5307a','66411c4c2922bb7d3475d55a6',6,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.607098',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66411c4c5bd55961c09bd5104','66411c4c36240756827a31f83',6,'approval','pending','This call changes something.','[]','2027-01-02 08:08:58.778964',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
CREATE TABLE runward_workers (
	id VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	secrets VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_workers" VALUES('vm:13286:5979a5',1.79887734922034955029e+09,'{"822b33ad87c148a0":[]}');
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
CREATE INDEX ix_runward_reservations_scope ON runward_reservations (scope);
CREATE INDEX runward_waits_pending ON runward_waits (expires_at) WHERE status = 'pending';
CREATE INDEX runward_waits_subject ON runward_waits (reason, subject) WHERE status = 'pending';
CREATE INDEX ix_runward_run_files_sha256 ON runward_run_files (sha256);
CREATE INDEX runward_waits_payload ON runward_waits (payload_sha256) WHERE payload_sha256 IS NOT NULL;
CREATE INDEX runward_runs_queue ON runward_runs (lane, id, not_before) WHERE status = 'queued' AND reason IS NULL;
CREATE INDEX runward_runs_suspended ON runward_runs (status, rehearsal, lane) WHERE reason IS NOT NULL AND finished_at IS NULL;
CREATE INDEX runward_kept_signals_subject ON runward_kept_signals (subject, id);
CREATE INDEX runward_kept_signals_age ON runward_kept_signals (created_at);
CREATE INDEX runward_runs_root ON runward_runs (root) WHERE root IS NOT NULL;
CREATE INDEX runward_scores_value ON runward_scores (name, value, run_id);
CREATE INDEX runward_batch_calls_run ON runward_batch_calls (run_id);
CREATE INDEX runward_batch_calls_sent ON runward_batch_calls (provider_batch);
CREATE INDEX runward_batch_calls_out ON runward_batch_calls (tenant) WHERE status IS NULL;
CREATE INDEX runward_steps_result ON runward_steps (substr(result_sha256, 1, 7)) WHERE result_sha256 IS NOT NULL;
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
               COALESCE(s.shown_arguments, s.arguments) AS arguments, t.content AS result,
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
