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
INSERT INTO "runward_arguments" VALUES('66412cedf77cde3dd7f742c73',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cee81ad9a805eff6841f',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceea555b768c6a57ad7b',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceea555b768c6a57ad7b',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceebc30dbe527dfc01de',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceebc30dbe527dfc01de',3,1,'amount','20','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceed5f2f3caaf0b664da',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412ceef03c5c60ccd064b15',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cef2b1a4432c84eec664',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cef4d3ff0da86d60fb82',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cefb8344137c180a73a8',5,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cefd228564643c63f135',2,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cefe74f2c93f1df52865',4,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cf028282c0cc2ea3a0f6',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66412cf0732e8eabf7edae5e0',6,1,'amount','10','model',0,1,NULL,NULL,NULL);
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
INSERT INTO "runward_citations" VALUES('66412cef75dfc6a590d0a7154',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('66412cef9b6642245d64ef620',1,'It ships on Monday','S2','find_order','S2',NULL,'{"order_id":"B2","status":"It ships on Monday"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('66412cf0a3deb46bfb7a42c45',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1,NULL,'text');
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
INSERT INTO "runward_decisions" VALUES('66412cedf77cde3dd7f742c73',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cee81ad9a805eff6841f',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceea555b768c6a57ad7b',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceea555b768c6a57ad7b',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceebc30dbe527dfc01de',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceebc30dbe527dfc01de',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceed5f2f3caaf0b664da',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412ceef03c5c60ccd064b15',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cef2b1a4432c84eec664',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cef4d3ff0da86d60fb82',1,'auditor','audit_findings','deny','Make the refund first.');
INSERT INTO "runward_decisions" VALUES('66412cef4d3ff0da86d60fb82',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cefb8344137c180a73a8',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cefd228564643c63f135',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cefe74f2c93f1df52865',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cf00accd2b740f7c5444',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('66412cf028282c0cc2ea3a0f6',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('66412cf028282c0cc2ea3a0f6',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66412cf0732e8eabf7edae5e0',3,'citations','citation_figure','deny','The check failed for statements that cite S1: the source does not give one of their figures.');
INSERT INTO "runward_decisions" VALUES('66412cf0732e8eabf7edae5e0',6,'approval','write','hold','This call changes something.');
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
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,1.79888180618302702907e+09);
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
INSERT INTO "runward_reservations" VALUES('66412cee667222c6d00b57db1','["model","default"]','66412cedf77cde3dd7f742c73',1,365,372000000,1,1.79888186466810464855e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cee707f7feafa56bef06','["model","default"]','66412cedf77cde3dd7f742c73',1,440,445000000,1,1.79888186471658945088e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cee9b20373fa7faf4b44','["model","default"]','66412cee81ad9a805eff6841f',1,364,369000000,1,1.79888186487631368632e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412ceeb27e51b6836eaf442','["model","default"]','66412ceea555b768c6a57ad7b',1,372,382000000,1,1798881864.97407,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412ceece84a3a9105d6baf8','["model","default"]','66412ceebc30dbe527dfc01de',1,372,382000000,1,1.79888186508603501326e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412ceee7d175e50a6983140','["model","default"]','66412ceed5f2f3caaf0b664da',1,367,374000000,1,1.79888186519022846227e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef0138e91205ba8158a','["model","default"]','66412ceef03c5c60ccd064b15',1,369,376000000,1,1.79888186529362940793e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef0a389070da7ac5f51','["model","default"]','66412cef06689c42659403455',1,361,363000000,1,1.79888186533053970337e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef1d048876095dff638','["model","default"]','66412cef17d9fef94dea3cf8e',1,364,366000000,1,1.79888186540738749508e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef3946a2867246b4b83','["model","router"]','66412cef2b1a4432c84eec664',1,94,96000000,1,1.79888186552417755122e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef3edbb8993d8dcaf82','["model","default"]','66412cef2b1a4432c84eec664',1,366,373000000,1,1.79888186556592917443e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef471e5130901422cf0','["model","default"]','66412cef2b1a4432c84eec664',1,440,445000000,1,1.79888186558579635625e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef6e0161b455f167671','["model","default"]','66412cef4d3ff0da86d60fb82',1,361,363000000,1,1.79888186573932027821e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef6f569754791766590','["model","auditor"]','66412cef4d3ff0da86d60fb82',1,192,208000000,1,1.79888186574842238421e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef721d4168c99b4c1bd','["model","default"]','66412cef4d3ff0da86d60fb82',1,416,421000000,1,1.79888186575936174387e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef89029e9f0f31ed072','["model","default"]','66412cef75dfc6a590d0a7154',1,366,373000000,1,1.79888186585471868518e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cef8dd8f15d86c44a0da','["model","default"]','66412cef75dfc6a590d0a7154',1,441,447000000,1,1.79888186587192225457e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cefa7780d6bf333a2f13','["model","default"]','66412cef9b6642245d64ef620',1,427,434000000,1,1.79888186597784543044e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cefabe5bed8c51d7b0d8','["model","default"]','66412cef9b6642245d64ef620',1,502,508000000,1,1.7988818660054016113e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cefc8877c84e170f4c90','["model","default"]','66412cefb8344137c180a73a8',1,485,490000000,1,1.7988818661134357452e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cefe057f561b1379e3d7','["model","default"]','66412cefd228564643c63f135',1,120,140000000,1,1.79888186620749020573e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412ceffcf41848f9681cb0b','["model","default"]','66412cefe74f2c93f1df52865',1,369,376000000,1,1.79888186632468175885e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0037e20b051674a3cf','["model","default"]','66412cefe74f2c93f1df52865',1,120,140000000,1,1.79888186635376572607e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf018bac9b02de8b8965','["model","default"]','66412cf00accd2b740f7c5444',1,361,363000000,1,1.79888186643840670584e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf01d69301094909d20f','["model","default"]','66412cf00accd2b740f7c5444',1,459,461000000,1,1.79888186645995211605e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0322091390cce461b5','["model","default"]','66412cf028282c0cc2ea3a0f6',1,366,373000000,1,1.79888186654239344598e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0363af0341c6a58e4f','["model","default"]','66412cf028282c0cc2ea3a0f6',1,442,449000000,1,1.79888186656559920318e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf03a3ca3b81f422bfd4','["model","default"]','66412cf028282c0cc2ea3a0f6',1,511,516000000,1,1.79888186678659272189e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf07f535a3e7284ba2fc','["model","default"]','66412cf0732e8eabf7edae5e0',1,370,377000000,1,1.79888186685866546627e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf081f9fbcd7e4e45680','["model","default"]','66412cf0732e8eabf7edae5e0',1,446,453000000,1,1.79888186687198853492e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0839b00203bc979040','["model","default"]','66412cf0732e8eabf7edae5e0',1,514,519000000,1,1.79888186687798762317e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0b331325b7733b6cd6','["model","default"]','66412cf0a3deb46bfb7a42c45',1,367,374000000,1,1.79888186728290247915e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0b3435b93b0e90f656','["model","default"]','66412cf0a3decafe48660eb21',1,367,374000000,1,1.79888186728292369842e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0ef453976207dd4fce','["batch","","rows"]','66412cf0a3decafe48660eb21',1,4667,8763000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0ef453976207dd4fce','["model","default"]','66412cf0a3decafe48660eb21',1,4667,8763000000,0,1.79888186732251954078e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0f0dc9f8c688b5d75e','["batch","","rows"]','66412cf0a3deb46bfb7a42c45',1,442,448000000,1,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf0f0dc9f8c688b5d75e','["model","default"]','66412cf0a3deb46bfb7a42c45',1,442,448000000,1,1.79888186732812213903e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf10134aca5d9b8b7760','["model","default"]','66412cf0f8bfe76f43c5a5da3',1,368,375000000,1,1.79888186739307117463e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf101174909a7749bcb1','["model","default"]','66412cf0fc43512d788ab3c6e',1,363,365000000,1,1.79888186739308929447e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf104e117b5819f2a889','["model","default"]','66412cf0ff9e4445fc015104e',1,365,368000000,1,1.79888186740983676906e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf1096db07fa9af43810','["model","busy"]','66412cf1005d719e64b21407b',1,366,373000000,1,1.79888186742517328263e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf10b37132c27a71f7a8','["tenant","acme","2027-01-02"]','66412cf0f8bfe76f43c5a5da3',1,4668,8764000000,0,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf10b37132c27a71f7a8','["model","default"]','66412cf0f8bfe76f43c5a5da3',1,4668,8764000000,0,1.79888186743796873092e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66412cf110d8e53c89f4de639','["model","busy"]','66412cf1005d719e64b21407b',1,0,0,1,1.79888186745716786383e+09,NULL,NULL);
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
INSERT INTO "runward_runs" VALUES('66412cedf77cde3dd7f742c73','{"agent":"clerk","input":"Case held.","key":"held"}','clerk','493402c2129363af','','',NULL,'held',NULL,'{}','Case held.',1,NULL,NULL,'66412cedf77cde3dd7f742c73',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,793,12,817000000,4.27645910000933326955e-02,'2027-01-02 09:23:23.204585','2027-01-02 09:23:23.596481',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cee81ad9a805eff6841f','{"agent":"clerk","input":"Case approved.","key":"approved"}','clerk','493402c2129363af','','',NULL,'approved',NULL,'{}','Case approved.',1,NULL,NULL,'66412cee81ad9a805eff6841f',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,5,369000000,8.62309499996172235114e-03,'2027-01-02 09:23:23.770609','2027-01-02 09:23:23.862870',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412ceea555b768c6a57ad7b','{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}','clerk','493402c2129363af','','',NULL,'one-of-two-approved',NULL,'{}','Case one-of-two-approved.',1,NULL,NULL,'66412ceea555b768c6a57ad7b',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,0.00905557900000531,'2027-01-02 09:23:23.916655','2027-01-02 09:23:23.966166',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412ceebc30dbe527dfc01de','{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}','clerk','493402c2129363af','','',NULL,'one-of-two-rejected',NULL,'{}','Case one-of-two-rejected.',1,NULL,NULL,'66412ceebc30dbe527dfc01de',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,9.87894600001482103834e-03,'2027-01-02 09:23:24.010274','2027-01-02 09:23:24.080687',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412ceed5f2f3caaf0b664da','{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}','clerk','493402c2129363af','','',NULL,'overtaken',NULL,'{}','Case overtaken.',1,NULL,NULL,'66412ceed5f2f3caaf0b664da',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,360,7,374000000,0.00897013200000174,'2027-01-02 09:23:24.115774','2027-01-02 09:23:24.186445',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412ceef03c5c60ccd064b15','{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}','clerk','493402c2129363af','','',NULL,'overtaken-to-reject',NULL,'{}','Case overtaken-to-reject.',1,NULL,NULL,'66412ceef03c5c60ccd064b15',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,7,376000000,9.38459899998633773066e-03,'2027-01-02 09:23:24.223450','2027-01-02 09:23:24.289959',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef06689c42659403455','{"agent":"clerk","input":"Case unknown.","key":"unknown"}','clerk','493402c2129363af','','',NULL,'unknown',NULL,'{}','Case unknown.',1,NULL,NULL,'66412cef06689c42659403455',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,359,2,363000000,1.75927869999554786772e-02,'2027-01-02 09:23:24.314265','2027-01-02 09:23:24.322049',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef17d9fef94dea3cf8e','{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}','clerk','493402c2129363af','','',NULL,'unknown-to-run-again',NULL,'{}','Case unknown-to-run-again.',1,NULL,NULL,'66412cef17d9fef94dea3cf8e',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,362,2,366000000,2.85164109999982429144e-02,'2027-01-02 09:23:24.385718','2027-01-02 09:23:24.401977',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef2b1a4432c84eec664','{"agent":"desk","input":"Case routed.","key":"routed"}','desk','fbbfac77a38326dc','','',NULL,'routed',NULL,'{}','Case routed.',1,NULL,NULL,'66412cef2b1a4432c84eec664',0,NULL,NULL,0,'clerk',NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,886,14,914000000,3.01420419999089972407e-02,'2027-01-02 09:23:24.464568','2027-01-02 09:23:24.511435',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef4d3ff0da86d60fb82','{"agent":"audited","input":"Case audited.","key":"audited"}','audited','18f901cad46c7ae7','','',NULL,'audited',NULL,'{}','Case audited.',1,NULL,NULL,'66412cef4d3ff0da86d60fb82',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,1,946,23,992000000,9.31873100000757403904e-03,'2027-01-02 09:23:24.604434','2027-01-02 09:23:24.733025',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef75dfc6a590d0a7154','{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}','clerk','493402c2129363af','','','u1','turn-1','chat','{}','Case turn-1.',1,NULL,NULL,'66412cef75dfc6a590d0a7154',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,794,13,820000000,2.13447089999476702359e-02,'2027-01-02 09:23:24.770823','2027-01-02 09:23:24.846085','2027-01-02 09:23:24.891937',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cef9b6642245d64ef620','{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}','clerk','493402c2129363af','','','u1','turn-2','chat','{}','Case turn-2.',1,NULL,NULL,'66412cef9b6642245d64ef620',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S2].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,916,13,942000000,2.54036689999566078768e-02,'2027-01-02 09:23:24.924536','2027-01-02 09:23:24.961974','2027-01-02 09:23:25.021890',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cefb8344137c180a73a8','{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}','clerk','493402c2129363af','','','u1','turn-3','chat','{}','Case turn-3.',1,NULL,NULL,'66412cefb8344137c180a73a8',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,480,5,490000000,2.14652089999844974954e-02,'2027-01-02 09:23:25.042513','2027-01-02 09:23:25.088226',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cefd228564643c63f135','{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}','clerk','493402c2129363af','','',NULL,'done-with-a-write',NULL,'{}','Case done-with-a-write.',1,NULL,NULL,'66412cefd228564643c63f135',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,100,20,140000000,7.05062999998062878148e-03,'2027-01-02 09:23:25.148818','2027-01-02 09:23:25.204412',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cefe74f2c93f1df52865','{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}','strict','8170a039feb3fac1','','',NULL,'refused-with-a-write',NULL,'{}','Case refused-with-a-write.',1,NULL,NULL,'66412cefe74f2c93f1df52865',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,462,27,516000000,2.79162459999611201055e-02,'2027-01-02 09:23:25.235460','2027-01-02 09:23:25.318480',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf00accd2b740f7c5444','{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}','clerk','493402c2129363af','','',NULL,'stopped',NULL,'{}','Case stopped.',1,NULL,NULL,'66412cf00accd2b740f7c5444',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.','Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,816,4,824000000,2.43693879999682394554e-02,'2027-01-02 09:23:25.380830','2027-01-02 09:23:25.433900','2027-01-02 09:23:25.470743',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf028282c0cc2ea3a0f6','{"agent":"strict","input":"Case refused.","key":"refused"}','strict','8170a039feb3fac1','','',NULL,'refused',NULL,'{}','Case refused.',1,NULL,NULL,'66412cf028282c0cc2ea3a0f6',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1300,19,1338000000,2.28376339999840638483e-02,'2027-01-02 09:23:25.501071','2027-01-02 09:23:25.539433',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0732e8eabf7edae5e0','{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}','changing','b343a8eeeb377f1f','','',NULL,'refused-by-old-checks',NULL,'{}','Case refused-by-old-checks.',1,NULL,NULL,'66412cf0732e8eabf7edae5e0',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,3,2,1311,19,1349000000,1.63411699999755910539e-02,'2027-01-02 09:23:25.808376','2027-01-02 09:23:25.852544',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0a3deb46bfb7a42c45','{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}','clerk','493402c2129363af','','rows',NULL,'row-ended',NULL,'{}','Case row-ended.',1,NULL,NULL,'66412cf0a3deb46bfb7a42c45',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["","rows"]',0.0,1,NULL,NULL,0,0,929,942000000,2,1,796,13,822000000,4.39213849999191552342e-02,'2027-01-02 09:23:26.007841','2027-01-02 09:23:26.068523','2027-01-02 09:23:26.342187',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0a3decafe48660eb21','{"agent":"clerk","input":"Case row-started.","key":"row-started"}','clerk','493402c2129363af','','rows',NULL,'row-started',NULL,'{}','Case row-started.',1,NULL,NULL,'66412cf0a3decafe48660eb21',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["","rows"]',0.0,1,'vm:24982:3718da',1.79888181233366370196e+09,0,0,929,942000000,1,1,931,4103,9137000000,3.30177500000559120962e-02,'2027-01-02 09:23:26.007853','2027-01-02 09:23:26.068548',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0f8bfe76f43c5a5da3','{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}','clerk','493402c2129363af','acme','',NULL,'model-started',NULL,'{}','Case model-started.',1,NULL,NULL,'66412cf0f8bfe76f43c5a5da3',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["acme",""]',0.0,1,'vm:24982:3718da',1798881812.44287,0,0,929,942000000,1,1,933,4103,9139000000,3.30657910000127230887e-02,'2027-01-02 09:23:26.355470','2027-01-02 09:23:26.377207',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0fc43512d788ab3c6e','{"agent":"clerk","input":"Case write-started.","key":"write-started"}','clerk','493402c2129363af','','',NULL,'write-started',NULL,'{}','Case write-started.',1,NULL,NULL,'66412cf0fc43512d788ab3c6e',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:24982:3718da',1.79888181242095255849e+09,0,0,0,0,1,1,361,2,365000000,2.60861259999956018873e-02,'2027-01-02 09:23:26.369861','2027-01-02 09:23:26.377185',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf0ff9e4445fc015104e','{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}','clerk','493402c2129363af','','',NULL,'idempotent-started',NULL,'{}','Case idempotent-started.',1,NULL,NULL,'66412cf0ff9e4445fc015104e',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:24982:3718da',1.798881812440726757e+09,0,0,0,0,1,1,362,3,368000000,1.93596400000046742206e-02,'2027-01-02 09:23:26.383602','2027-01-02 09:23:26.402569',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf1005d719e64b21407b','{"agent":"patient","input":"Case throttled.","key":"throttled"}','patient','967ea5e4588d0558','','',NULL,'throttled',NULL,'{}','Case throttled.',1,NULL,NULL,'66412cf1005d719e64b21407b',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',1.79888182646900057792e+09,1,NULL,NULL,0,0,0,0,1,1,359,7,373000000,2.66536130000076809665e-02,'2027-01-02 09:23:26.386658','2027-01-02 09:23:26.402590',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf12801665a1b7dfd468','{"agent":"clerk","input":"Case queued.","key":"queued"}','clerk','493402c2129363af','','',NULL,'queued',NULL,'{}','Case queued.',1,NULL,NULL,'66412cf12801665a1b7dfd468',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 09:23:26.549032',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66412cf12da9ae0c71bfe87d9','{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}','clerk','493402c2129363af','','rows',NULL,'row-queued',NULL,'{}','Case row-queued.',1,NULL,NULL,'66412cf12da9ae0c71bfe87d9',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 09:23:26.572238',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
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
INSERT INTO "runward_sources" VALUES('66412cedf77cde3dd7f742c73','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:23.689467');
INSERT INTO "runward_sources" VALUES('66412cef2b1a4432c84eec664','S1',4,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:24.572820');
INSERT INTO "runward_sources" VALUES('66412cef75dfc6a590d0a7154','S1',3,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:24.861525');
INSERT INTO "runward_sources" VALUES('66412cef9b6642245d64ef620','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:24.861525');
INSERT INTO "runward_sources" VALUES('66412cef9b6642245d64ef620','S2',4,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 09:23:24.986625');
INSERT INTO "runward_sources" VALUES('66412cefb8344137c180a73a8','S1',0,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:24.861525');
INSERT INTO "runward_sources" VALUES('66412cefb8344137c180a73a8','S2',0,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','find_order','2027-01-02 09:23:24.986625');
INSERT INTO "runward_sources" VALUES('66412cefe74f2c93f1df52865','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:25.336408');
INSERT INTO "runward_sources" VALUES('66412cf00accd2b740f7c5444','S1',2,NULL,NULL,NULL,NULL,0,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','notify','2027-01-02 09:23:25.446708');
INSERT INTO "runward_sources" VALUES('66412cf028282c0cc2ea3a0f6','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:25.554095');
INSERT INTO "runward_sources" VALUES('66412cf0732e8eabf7edae5e0','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:25.862821');
INSERT INTO "runward_sources" VALUES('66412cf0a3decafe48660eb21','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:26.295804');
INSERT INTO "runward_sources" VALUES('66412cf0a3deb46bfb7a42c45','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:26.295129');
INSERT INTO "runward_sources" VALUES('66412cf0f8bfe76f43c5a5da3','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:26.414496');
INSERT INTO "runward_sources" VALUES('66412cf1005d719e64b21407b','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','find_order','2027-01-02 09:23:26.446181');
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
INSERT INTO "runward_steps" VALUES('66412cedf77cde3dd7f742c73',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',358,0,7,0,0,1.0,2.0,372000000,'2027-01-02 09:23:23.670349',18,0,0,'{"text":"","calls":[{"id":"call_222fc5e92d259879b8a8","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cedf77cde3dd7f742c73',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:23.689467',10,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cedf77cde3dd7f742c73',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 09:23:23.719652',10,0,0,'{"text":"","calls":[{"id":"call_222fc5e9ff95e87a8359","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cedf77cde3dd7f742c73',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:23.730524',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cee81ad9a805eff6841f',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,5,0,0,1.0,2.0,369000000,'2027-01-02 09:23:23.881540',7,0,0,'{"text":"","calls":[{"id":"call_222fc5e910ced01c1509","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cee81ad9a805eff6841f',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:23.889092',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceea555b768c6a57ad7b',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 09:23:23.975052',7,0,0,'{"text":"","calls":[{"id":"call_222fc5e93c80d4e5ac2d","name":"refund","arguments":{"amount":10}},{"id":"call_222fc5e966781fcc8c32","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412ceea555b768c6a57ad7b',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:23.982871',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceea555b768c6a57ad7b',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:23.983444',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceebc30dbe527dfc01de',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2027-01-02 09:23:24.089534',8,0,0,'{"text":"","calls":[{"id":"call_222fc5e9e5cefe9a2e3e","name":"refund","arguments":{"amount":10}},{"id":"call_222fc5e9e2a58c749530","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412ceebc30dbe527dfc01de',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.098255',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceebc30dbe527dfc01de',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867","origins":[{"path":"amount","value":20,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.098696',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceed5f2f3caaf0b664da',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:23:24.193966',7,0,0,'{"text":"","calls":[{"id":"call_222fc5e9bb39d2bd7346","name":"refund","arguments":{"amount":10}},{"id":"call_222fc5e91634d9f4e6ce","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412ceed5f2f3caaf0b664da',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.201951',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412ceef03c5c60ccd064b15',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 09:23:24.297491',8,0,0,'{"text":"","calls":[{"id":"call_222fc5e9ecf674b1e183","name":"refund","arguments":{"amount":10}},{"id":"call_222fc5e92e6d1c8b441b","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412ceef03c5c60ccd064b15',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.305989',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef06689c42659403455',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:23:24.333416',9,0,0,'{"text":"","calls":[{"id":"call_222fc5e99bb0ca795d55","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef06689c42659403455',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.342401',7,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef17d9fef94dea3cf8e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,2,0,0,1.0,2.0,366000000,'2027-01-02 09:23:24.410167',12,0,0,'{"text":"","calls":[{"id":"call_222fc5e993db65a903af","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef17d9fef94dea3cf8e',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.422386',14,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',1,0,0,1,1,'model','router','route',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',92,0,2,0,0,1.0,2.0,96000000,'2027-01-02 09:23:24.532275',12,0,0,'{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',2,0,0,2,1,'route','clerk','model',NULL,'ok','null',NULL,'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.545159',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:23:24.567230',5,0,0,'{"text":"","calls":[{"id":"call_222fc5e9dc2bf425db5a","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.572820',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2027-01-02 09:23:24.586774',4,0,0,'{"text":"","calls":[{"id":"call_222fc5e929c89fd41dee","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef2b1a4432c84eec664',6,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.590785',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef4d3ff0da86d60fb82',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:23:24.740801',3,0,0,'{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef4d3ff0da86d60fb82',2,1,0,1,1,'model','auditor','audit',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',176,0,16,0,0,1.0,2.0,208000000,'2027-01-02 09:23:24.752139',3,0,0,'{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef4d3ff0da86d60fb82',3,1,0,2,1,'review','audit',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"An auditor objects to your answer:\n<data>\n- Make the refund first.\n</data>\nCorrect what is wrong, and write the answer again in full.","reason":null,"detail":null,"output":"A draft.","citations":[],"findings":["Make the refund first."]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.743504',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef4d3ff0da86d60fb82',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',411,0,5,0,0,1.0,2.0,421000000,'2027-01-02 09:23:24.761425',2,0,0,'{"text":"","calls":[{"id":"call_222fc5e9edb5d6ad7450","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef4d3ff0da86d60fb82',5,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.763439',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef75dfc6a590d0a7154',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.848851',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef75dfc6a590d0a7154',2,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:23:24.855498',6,0,0,'{"text":"","calls":[{"id":"call_222fc5e9c44afdb48784","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef75dfc6a590d0a7154',3,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.861525',7,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef75dfc6a590d0a7154',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,6,0,0,1.0,2.0,447000000,'2027-01-02 09:23:24.882618',4,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef9b6642245d64ef620',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'c816988f21221f1cc180315642d624aeb17860074118655cf51bfe49a6b282a2',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.973437',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef9b6642245d64ef620',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.973488',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef9b6642245d64ef620',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',420,0,7,0,0,1.0,2.0,434000000,'2027-01-02 09:23:24.981515',5,0,0,'{"text":"","calls":[{"id":"call_222fc5e9b39c4348630a","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cef9b6642245d64ef620',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,0,'{"fingerprint":"01570e59f1679df7f626e703"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:24.986625',5,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cef9b6642245d64ef620',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',496,0,6,0,0,1.0,2.0,508000000,'2027-01-02 09:23:25.009501',6,0,0,'{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cefb8344137c180a73a8',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'c816988f21221f1cc180315642d624aeb17860074118655cf51bfe49a6b282a2',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.103729',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefb8344137c180a73a8',2,0,2,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'a4e32355a1d30079891e914287306faa503266d4dffaa144a9e1724b13419b69',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.103778',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefb8344137c180a73a8',3,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.103792',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefb8344137c180a73a8',4,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',480,0,5,0,0,1.0,2.0,490000000,'2027-01-02 09:23:25.114691',5,0,0,'{"text":"","calls":[{"id":"call_222fc5e9779c2f48768a","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cefb8344137c180a73a8',5,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.119826',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefd228564643c63f135',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 09:23:25.214157',5,0,0,'{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cefd228564643c63f135',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.219820',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefe74f2c93f1df52865',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2027-01-02 09:23:25.333414',3,0,0,'{"text":"","calls":[{"id":"call_222fc5e9a0586fc1912c","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cefe74f2c93f1df52865',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.336408',14,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cefe74f2c93f1df52865',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2027-01-02 09:23:25.356555',9,0,0,'{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cefe74f2c93f1df52865',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.366200',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf00accd2b740f7c5444',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2027-01-02 09:23:25.440479',6,0,0,'{"text":"","calls":[{"id":"call_222fc5e946f99ef8457e","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf00accd2b740f7c5444',2,1,1,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.446708',9,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf00accd2b740f7c5444',3,2,0,0,1,'model','default','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',457,0,2,0,0,1.0,2.0,461000000,'2027-01-02 09:23:25.460619',7,0,0,'{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:23:25.547128',7,0,0,'{"text":"","calls":[{"id":"call_222fc5e9f9c275950318","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.554095',4,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',435,0,7,0,0,1.0,2.0,449000000,'2027-01-02 09:23:25.568218',6,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.574259',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',506,0,5,0,0,1.0,2.0,516000000,'2027-01-02 09:23:25.787249',3,0,0,'{"text":"","calls":[{"id":"call_222fc5e96f9af7db1745","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf028282c0cc2ea3a0f6',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.790690',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',363,0,7,0,0,1.0,2.0,377000000,'2027-01-02 09:23:25.859447',3,0,0,'{"text":"","calls":[{"id":"call_222fc5e91e98320a373d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.862821',6,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',439,0,7,0,0,1.0,2.0,453000000,'2027-01-02 09:23:25.872798',2,0,0,'{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',4,2,0,2,1,'review','answer',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"feedback":"Your answer was not delivered. Write it again in full.\n- Correct or drop what cannot be verified: ''It costs 999 dollars'' [S1]: the source does not give ''999'' for this, with this unit and sign.","reason":null,"detail":null,"output":null,"citations":[{"claim":"It costs 999 dollars","source":"S1","tool":"find_order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"status\":\"It ships on Monday\"}","verified":false,"page":null,"checked_by":"text"}],"findings":[]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.874941',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',5,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',509,0,5,0,0,1.0,2.0,519000000,'2027-01-02 09:23:25.881415',3,0,0,'{"text":"","calls":[{"id":"call_222fc5e9f2d1badfe9c1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0732e8eabf7edae5e0',6,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576","origins":[{"path":"amount","value":10,"origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:25.884659',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0a3deb46bfb7a42c45',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:23:26.285518',4,0,0,'{"text":"","calls":[{"id":"call_222fc5e92c3b60fd9c62","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0a3decafe48660eb21',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2027-01-02 09:23:26.285590',10,0,0,'{"text":"","calls":[{"id":"call_222fc5e90d1c2e77ff96","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0a3decafe48660eb21',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.295804',21,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0a3deb46bfb7a42c45',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.295129',28,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0a3decafe48660eb21',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',571,0,4096,0,1,1.0,2.0,8763000000,'2027-01-02 09:23:26.325479',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0a3deb46bfb7a42c45',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',436,0,6,0,0,1.0,2.0,448000000,'2027-01-02 09:23:26.333974',5,0,0,'{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0f8bfe76f43c5a5da3',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,7,0,0,1.0,2.0,375000000,'2027-01-02 09:23:26.400850',13,0,0,'{"text":"","calls":[{"id":"call_222fc5e9cbb83cf6d503","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0fc43512d788ab3c6e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',361,0,2,0,0,1.0,2.0,365000000,'2027-01-02 09:23:26.400892',18,0,0,'{"text":"","calls":[{"id":"call_222fc5e9def291036eb5","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0fc43512d788ab3c6e',2,1,1,0,1,'tool','ship',NULL,'write','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"ab9affcde55d86ff32e13d78"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.419373',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0ff9e4445fc015104e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',362,0,3,0,0,1.0,2.0,368000000,'2027-01-02 09:23:26.419519',14,0,0,'{"text":"","calls":[{"id":"call_222fc5e927a3d1a977da","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0f8bfe76f43c5a5da3',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.414496',13,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf0ff9e4445fc015104e',2,1,1,0,1,'tool','reserve',NULL,'idempotent','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"e7724b0d3b35a4b52edd4138"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.433939',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf1005d719e64b21407b',1,1,0,0,1,'model','busy','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2027-01-02 09:23:26.438581',7,0,0,'{"text":"","calls":[{"id":"call_222fc5e994e19d126ed8","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66412cf0f8bfe76f43c5a5da3',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',572,0,4096,0,1,1.0,2.0,8764000000,'2027-01-02 09:23:26.441027',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf1005d719e64b21407b',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 09:23:26.446181',8,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66412cf1005d719e64b21407b',3,2,0,0,1,'model','busy','loop',NULL,'error','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798881826.4684727}}',0,0,0,0,0,1.0,2.0,0,'2027-01-02 09:23:26.457901',11,0,0,'{"error":"throttled","message":"The model busy at http://127.0.0.1:41299/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93','{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO "runward_texts" VALUES('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907','clerk');
INSERT INTO "runward_texts" VALUES('c816988f21221f1cc180315642d624aeb17860074118655cf51bfe49a6b282a2','{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"A1"},"sources":[{"number":"S1","seq":0,"tool":"find_order","content":"2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798881804.861525,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
INSERT INTO "runward_texts" VALUES('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('a4e32355a1d30079891e914287306faa503266d4dffaa144a9e1724b13419b69','{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"calls":[{"tool":"find_order","arguments":{"order_id":"B2"},"sources":[{"number":"S2","seq":0,"tool":"find_order","content":"8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798881804.986625,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false}],"tainted":false,"untrusted_input":false}');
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
INSERT INTO "runward_waits" VALUES('66412cee7a8f5bfc8d4ba36f0','66412cedf77cde3dd7f742c73',4,'approval','pending','This call changes something.','[]','2027-01-02 09:23:23.741426',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cee9f0c6956faf69f742','66412cee81ad9a805eff6841f',2,'approval','approved','This call changes something.','[]','2027-01-02 09:23:23.890883',NULL,'ann','2027-01-02 09:23:26.538821',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412ceeb60d31cc52e3917ec','66412ceea555b768c6a57ad7b',2,'approval','approved','This call changes something.','[]','2027-01-02 09:23:23.985104',NULL,'ann','2027-01-02 09:23:25.920059',NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412ceeb60f19c28ef372bb5','66412ceea555b768c6a57ad7b',3,'approval','pending','This call changes something.','[]','2027-01-02 09:23:23.985136',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412ceed27f6f18bed10de9e','66412ceebc30dbe527dfc01de',2,'approval','rejected','This call changes something.','[]','2027-01-02 09:23:24.101619',NULL,'ann','2027-01-02 09:23:25.949142','Too little.','Too little.',NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412ceed281082311793a649','66412ceebc30dbe527dfc01de',3,'approval','pending','This call changes something.','[]','2027-01-02 09:23:24.101648',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":20},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412ceeeb5d315a141705743','66412ceed5f2f3caaf0b664da',2,'approval','pending','This call changes something.','[]','2027-01-02 09:23:24.203471',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cef04ad0ac59e84513bb','66412ceef03c5c60ccd064b15',2,'approval','pending','This call changes something.','[]','2027-01-02 09:23:24.307150',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cef0f604b7cad5d61556','66412cef06689c42659403455',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 09:23:24.350979',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cef24c533d7632320092','66412cef17d9fef94dea3cf8e',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 09:23:24.438609',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cef4aa54c84c5d8ecd87','66412cef2b1a4432c84eec664',6,'approval','pending','This call changes something.','[]','2027-01-02 09:23:24.593745',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cef74f71f3c9e2b36185','66412cef4d3ff0da86d60fb82',5,'approval','pending','This call changes something.','[]','2027-01-02 09:23:24.767087',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cefcc8b32a5ea4ea1751','66412cefb8344137c180a73a8',5,'approval','pending','This call changes something.','[]','2027-01-02 09:23:25.125809',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cefe4fbd55535ad94948','66412cefd228564643c63f135',2,'approval','pending','This call changes something.','[]','2027-01-02 09:23:25.225915',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cf007fbd3e42d061073c','66412cefe74f2c93f1df52865',4,'approval','pending','This call changes something.','[]','2027-01-02 09:23:25.369275',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cf06facf41a8c608e705','66412cf028282c0cc2ea3a0f6',6,'approval','pending','This call changes something.','[]','2027-01-02 09:23:25.793996',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66412cf08612b54f8f78f1de2','66412cf0732e8eabf7edae5e0',6,'approval','pending','This call changes something.','[]','2027-01-02 09:23:25.885737',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"Arguments","type":"object"},"arguments":{"amount":10},"limits":{},"callers":[]}',NULL,NULL,NULL);
CREATE TABLE runward_workers (
	id VARCHAR NOT NULL, 
	secrets VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_workers" VALUES('vm:24982:3718da','{"822b33ad87c148a0":[]}',1.79888181515923166282e+09);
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
