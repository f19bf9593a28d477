BEGIN TRANSACTION;
CREATE TABLE runward_agent_versions (
	version VARCHAR NOT NULL, 
	definition VARCHAR NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "runward_agent_versions" VALUES('cba8b3671c466433','{"description":"","model":null,"summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{"helper":{"when":"Orders.","keywords":["order"],"patterns":[]}},"default_route":null,"delegates":{},"specialists":{"helper":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('148e7fff6449efbc','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('868bb6a55618d71b','{"description":"","model":"mailing","summary_model":null,"instructions":"Help.","tools":["order","send_email"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('9163288a75ec843d','{"description":"","model":"paying","summary_model":null,"instructions":"Help.","tools":["pay"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"none","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('848a6d6e0e81a727','{"description":"","model":"leading","summary_model":null,"instructions":"Help.","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{"clerk":"Parcels."},"specialists":{},"delegated":{"clerk":{"description":"","model":"tracking","summary_model":null,"instructions":"Help.","tools":["print_label","track","ask_user"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[]}},"callers":[]}');
INSERT INTO "runward_agent_versions" VALUES('e310e3c7cfed558d','{"description":"","model":"tracking","summary_model":null,"instructions":"Help.","tools":["print_label","track","ask_user"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"delegates":{},"specialists":{},"delegated":{},"callers":[{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","judge":null,"source_list":false},"rules":[]}]}');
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
INSERT INTO "runward_api_keys" VALUES('reader','a1e70929419f58793400b838073ab527dd31de17dd59f1ce32e8f3999344d95e','acme','read','2027-01-02 10:49:05.867881',NULL);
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
INSERT INTO "runward_arguments" VALUES('6641401495946c3d342e4de93',4,1,'body','Hello','schema',1,0,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('6641401495946c3d342e4de93',4,2,'to','b@example.com','model',1,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66414014ab600d5aa49fae67f',4,1,'body','Hello','schema',1,0,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66414014ab600d5aa49fae67f',4,2,'to','b@example.com','model',1,1,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66414014d1f5b030e15fce7c6',4,1,'body','Hello','schema',1,0,NULL,NULL,NULL);
INSERT INTO "runward_arguments" VALUES('66414014d1f5b030e15fce7c6',4,2,'to','b@example.com','model',1,1,NULL,NULL,NULL);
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
INSERT INTO "runward_batches" VALUES('','rows',100000,NULL,'26cd4f0cdad251bb0cd5',NULL,NULL);
INSERT INTO "runward_batches" VALUES('','nightly-20260301T020000Z',NULL,NULL,'26cd4f0cdad251bb0cd5',NULL,NULL);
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
INSERT INTO "runward_citations" VALUES('664140145b55e2b0a03fb524c',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('6641401487f9018b99037f341',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}',1,NULL,'text');
INSERT INTO "runward_citations" VALUES('66414014ab600d5aa49fae67f',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":null}',1,NULL,'text');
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
INSERT INTO "runward_decisions" VALUES('664140145b55e2b0a03fb524c',5,'tools','not_allowed','deny','''unlisted'' is not one of this agent''s tools.');
INSERT INTO "runward_decisions" VALUES('664140145b55e2b0a03fb524c',6,'output','pii','redact','Personal data was removed.');
INSERT INTO "runward_decisions" VALUES('6641401487f9018b99037f341',3,'output','pii','redact','Personal data was removed.');
INSERT INTO "runward_decisions" VALUES('6641401495946c3d342e4de93',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66414014ab600d5aa49fae67f',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('66414014ab600d5aa49fae67f',4,'approval','rejected','deny','A person rejected this call.');
INSERT INTO "runward_decisions" VALUES('66414014ca48a060ca48af975',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('66414014d1f5b030e15fce7c6',4,'approval','write','hold','This call changes something.');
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
INSERT INTO "runward_deliveries" VALUES('msg_664140146822b46d2fd8ea8bb','billing','664140145b55e2b0a03fb524c','run.succeeded','{"id":"msg_664140146822b46d2fd8ea8bb","type":"run.succeeded","timestamp":"2027-01-02T10:49:03.785524+00:00","data":{"id":"664140145b55e2b0a03fb524c","agent":"desk","key":"routed","tenant":"acme","user":"u1","conversation":"chat","batch":null,"retry_of":null,"parent":null,"fork_of":null,"rehearsal":false,"route":"helper","labels":{},"input":"My order?","status":"succeeded","reason":null,"detail":null,"output":"The total is 1200 [S1]. 已打包 for [redacted].","usage":{"rounds":2,"tool_calls":2,"input_tokens":512,"output_tokens":18,"usd":0.000548},"citations":[{"claim":"The total is 1200","source":"S1","tool":"order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"total\":1200,\"status\":\"packed\",\"owner\":\"u1\"}","verified":true,"page":null,"checked_by":"text"}],"approvals":[],"findings":[],"files":[],"created_at":"2027-01-02T10:49:03.733115Z","started_at":"2027-01-02T10:49:03.752672Z","finished_at":"2027-01-02T10:49:03.780615Z"}}','pending',0,1.79888694378552389148e+09,NULL,'2027-01-02 10:49:03.785524',NULL);
CREATE TABLE runward_files (
	sha256 VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_files" VALUES('2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7',X'48656C6C6F2E');
INSERT INTO "runward_files" VALUES('40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
CREATE TABLE runward_kept_signals (
	id VARCHAR NOT NULL, 
	tenant VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	payload VARCHAR NOT NULL, 
	sent_by VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_kept_signals" VALUES('66414014dde360b6509701d88','','["","P2"]','{"town":"Ulm"}','carrier','2027-01-02 10:49:04.267645');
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
INSERT INTO "runward_ledgers" VALUES('["admission","acme"]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["tenant","acme","2027-01-02"]',530,548000000,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["tree","66414014e1289ce8d7871138b",1,"tree_tokens"]',743,753000000,0,0,0.0);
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
INSERT INTO "runward_reservations" VALUES('6641401461572a68694a5163b','["model","default"]','664140145b55e2b0a03fb524c',1,187,192000000,1,1.79888700476362895959e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('6641401464f131f61eeb42386','["model","default"]','664140145b55e2b0a03fb524c',1,343,356000000,1,1.79888700477405548091e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664140148d562f47fe96d4336','["tenant","acme","2027-01-02"]','6641401487f9018b99037f341',1,297,310000000,1,NULL,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('664140148d562f47fe96d4336','["model","default"]','6641401487f9018b99037f341',1,297,310000000,1,1.79888700494349551206e+09,NULL,NULL);
INSERT INTO "runward_reservations" VALUES('66414014eee0c6ba15be772cf','["tree","66414014e1289ce8d7871138b",1,"tree_tokens"]','66414014e128a003c3a87a834',2,493,502000000,1,NULL,NULL,NULL);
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
INSERT INTO "runward_run_files" VALUES('66414014e1289ce8d7871138b',0,0,'2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7',NULL,NULL,NULL);
INSERT INTO "runward_run_files" VALUES('66414014e128a003c3a87a834',2,0,'40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880','label.bin','application/octet-stream',256);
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
INSERT INTO "runward_runs" VALUES('664140145b55e2b0a03fb524c','{"agent":"desk","conversation":"chat","input":"My order?","key":"routed","tenant":"acme","user":"u1","webhook":"billing"}','desk','cba8b3671c466433','acme','','u1','routed','chat','{}','My order?',1,NULL,NULL,'664140145b55e2b0a03fb524c',0,NULL,'billing',0,'helper',NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for [redacted].',1,'["acme",""]',1.79888697372929739952e+09,1,NULL,NULL,0,0,200000,5000000000000,2,2,512,18,548000000,1.37514890002421452663e-02,'2027-01-02 10:49:03.733115','2027-01-02 10:49:03.752672','2027-01-02 10:49:03.780615',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401487f9018b99037f341','{"agent":"helper","conversation":"chat","input":{"follow":"up"},"key":"second-turn","labels":{"a":1},"tenant":"acme","user":"u1"}','helper','148e7fff6449efbc','acme','','u1','second-turn','chat','{"a":1}','{"follow":"up"}',0,NULL,NULL,'6641401487f9018b99037f341',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for [redacted].',1,'["acme",""]',1.79888697391429471968e+09,1,NULL,NULL,0,0,200000,4999452000000,1,0,284,13,310000000,1.11664369997015455737e-02,'2027-01-02 10:49:03.915940','2027-01-02 10:49:03.929214','2027-01-02 10:49:03.950254',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('6641401495946c3d342e4de93','{"agent":"mailer","input":"Please help.","key":"held"}','mailer','868bb6a55618d71b','','',NULL,'held',NULL,'{}','Please help.',1,NULL,NULL,'6641401495946c3d342e4de93',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,2,2,548,11,570000000,1.18391989999508950859e-02,'2027-01-02 10:49:03.971703','2027-01-02 10:49:03.980778',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014a273b4de1c43af556','{"agent":"payer","input":"Please help.","key":"unknown"}','payer','9163288a75ec843d','','',NULL,'unknown',NULL,'{}','Please help.',1,NULL,NULL,'66414014a273b4de1c43af556',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,168,2,172000000,0.0091687379999712,'2027-01-02 10:49:04.024389','2027-01-02 10:49:04.032388',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014ab600d5aa49fae67f','{"agent":"mailer","input":"Please help.","key":"rejected"}','mailer','868bb6a55618d71b','','',NULL,'rejected',NULL,'{}','Please help.',1,NULL,NULL,'66414014ab600d5aa49fae67f',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for a@example.com.',1,'["",""]',0.0,2,NULL,NULL,0,0,0,0,3,2,945,24,993000000,2.12138540000523789785e-02,'2027-01-02 10:49:04.060937','2027-01-02 10:49:04.069430','2027-01-02 10:49:04.170922',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014ca48a060ca48af975','{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}','mailer','868bb6a55618d71b','','',NULL,'retried',NULL,'{}','Please help.',1,NULL,'66414014d1f5b030e15fce7c6','66414014ca48a060ca48af975',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget of this size. For more, raise policy.budget.rounds and add --latest.',NULL,0,'["",""]',1798886974.18543,1,NULL,NULL,0,0,0,0,2,1,585,11,607000000,9.92001800022990209981e-03,'2027-01-02 10:49:04.187552','2027-01-02 10:49:04.196153','2027-01-02 10:49:04.208897',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014d1f5b030e15fce7c6','{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}','mailer','868bb6a55618d71b','','',NULL,'retried',NULL,'{}','Please help.',1,'66414014ca48a060ca48af975',NULL,'66414014ca48a060ca48af975',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,311,9,329000000,1.16778980000162846408e-02,'2027-01-02 10:49:04.219287','2027-01-02 10:49:04.236600',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014e1289ce8d7871138b','{"agent":"lead","files":[{"name":"note.txt","sha256":"2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7"}],"input":"Please help.","key":"tree"}','lead','848a6d6e0e81a727','','',NULL,'tree',NULL,'{}','Please help.',1,NULL,NULL,'66414014e1289ce8d7871138b',0,NULL,NULL,0,NULL,NULL,'waiting','question',NULL,NULL,1,'["",""]',100000000000.0,1,NULL,NULL,0,0,0,0,1,1,254,11,276000000,9.19090099887398537248e-03,'2027-01-02 10:49:04.281234','2027-01-02 10:49:04.289408',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014e128a003c3a87a834','{"agent":"clerk","budget":{"rounds":10,"tokens":159788},"input":"Find the parcel."}','clerk','e310e3c7cfed558d','','',NULL,NULL,NULL,'{}','Find the parcel.',1,NULL,NULL,'66414014e128a003c3a87a834',0,NULL,NULL,0,NULL,NULL,'waiting','question',NULL,NULL,1,'["",""]',100000000000.0,2,NULL,NULL,0,0,0,0,3,3,1217,19,1255000000,1.71830449999106349423e-02,'2027-01-02 10:49:04.305215','2027-01-02 10:49:04.308309',NULL,'66414014e1289ce8d7871138b','66414014e1289ce8d7871138b','66414014e1289ce8d7871138b',NULL,'{"tainted_by":[{"source":"parent''s S1","tool":"file","url":"file:note.txt"}],"seen_urls":[],"written_by":["66414014e1289ce8d7871138b",3],"ceilings":[{"run_id":"66414014e1289ce8d7871138b","attempt":1,"tokens":159788,"usd":null}],"sent_before":[],"unclear_writes":[],"originals":[],"backtest":null}','',0.0);
INSERT INTO "runward_runs" VALUES('66414014f44ea71d10d6af1d2','{"agent":"helper","input":"Never mind."}','helper','148e7fff6449efbc','','',NULL,NULL,NULL,'{}','Never mind.',1,NULL,NULL,'66414014f44ea71d10d6af1d2',0,NULL,NULL,0,NULL,NULL,'cancelled',NULL,'Cancelled by root.',NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:04.359671',NULL,'2027-01-02 10:49:04.364898',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014f65dde4631aa8ebca','{"agent":"helper","input":"Its worker died.","key":"running"}','helper','148e7fff6449efbc','','',NULL,'running',NULL,'{}','Its worker died.',1,NULL,NULL,'66414014f65dde4631aa8ebca',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'worker',1.79888694437182474136e+09,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:04.368103','2027-01-02 10:49:04.371826',NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414014f78bf0b9b1d918a64','{"agent":"helper","input":"Still queued.","key":"queued"}','helper','148e7fff6449efbc','','',NULL,'queued',NULL,'{}','Still queued.',1,NULL,NULL,'66414014f78bf0b9b1d918a64',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:04.372934',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664140163e7ff6faa92061a40','{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}','helper','148e7fff6449efbc','','rows',NULL,'8300d18bf219db8c93ec-1',NULL,'{}','First row',1,NULL,NULL,'664140163e7ff6faa92061a40',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:05.712468',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664140163e80096c24768df2f','{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}','helper','148e7fff6449efbc','','rows',NULL,'ff75b3d34b9bbdfc0b67-1',NULL,'{}','Second row',1,NULL,NULL,'664140163e80096c24768df2f',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:05.712498',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664140165eed426f488b5cef8','{"agent": "helper"}','helper',NULL,'','',NULL,NULL,NULL,'{}','{"agent": "helper"}',1,NULL,NULL,'664140165eed426f488b5cef8',0,NULL,NULL,0,NULL,NULL,'failed','invalid_task','Invalid task: input is missing; add it.',NULL,1,'',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:05.844976',NULL,'2027-01-02 10:49:05.844976',NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('664140166260f282abaac3db9','{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}','helper','148e7fff6449efbc','','nightly-20260301T020000Z',NULL,'8300d18bf219db8c93ec-1',NULL,'{}','First row',1,NULL,NULL,'664140166260f282abaac3db9',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","nightly-20260301T020000Z"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:05.859155',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
INSERT INTO "runward_runs" VALUES('66414016626104cbb77752a6e','{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}','helper','148e7fff6449efbc','','nightly-20260301T020000Z',NULL,'ff75b3d34b9bbdfc0b67-1',NULL,'{}','Second row',1,NULL,NULL,'66414016626104cbb77752a6e',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","nightly-20260301T020000Z"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2027-01-02 10:49:05.859166',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',0.0);
CREATE TABLE runward_schedules (
	name VARCHAR NOT NULL, 
	seen_until DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "runward_schedules" VALUES('nightly','2026-03-01 02:00:00.000000');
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
INSERT INTO "runward_scores" VALUES('66414014e1289ce8d7871138b','thumbs','support',1.0,'Quick.','2027-01-02 10:49:04.357773');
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
INSERT INTO "runward_sources" VALUES('664140145b55e2b0a03fb524c','S1',4,NULL,NULL,NULL,NULL,0,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34','order','2027-01-02 10:49:03.768413');
INSERT INTO "runward_sources" VALUES('6641401487f9018b99037f341','S1',5,NULL,NULL,NULL,NULL,0,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34','order','2027-01-02 10:49:03.768413');
INSERT INTO "runward_sources" VALUES('6641401495946c3d342e4de93','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','order','2027-01-02 10:49:03.988665');
INSERT INTO "runward_sources" VALUES('66414014ab600d5aa49fae67f','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','order','2027-01-02 10:49:04.076942');
INSERT INTO "runward_sources" VALUES('66414014ca48a060ca48af975','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','order','2027-01-02 10:49:04.203357');
INSERT INTO "runward_sources" VALUES('66414014d1f5b030e15fce7c6','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','order','2027-01-02 10:49:04.203357');
INSERT INTO "runward_sources" VALUES('66414014e1289ce8d7871138b','S1',1,NULL,'note.txt','file:note.txt',NULL,1,'2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7','file','2027-01-02 10:49:04.291733');
INSERT INTO "runward_sources" VALUES('66414014e128a003c3a87a834','S1',2,NULL,NULL,NULL,NULL,0,'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1','print_label','2027-01-02 10:49:04.316702');
INSERT INTO "runward_sources" VALUES('66414014e128a003c3a87a834','S2',4,NULL,NULL,NULL,NULL,1,'8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b','track','2027-01-02 10:49:04.324553');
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
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.756743',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',2,0,0,2,1,'route','helper','rule',NULL,'ok','null',NULL,'1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.757389',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',182,0,5,0,0,1.0,2.0,192000000,'2027-01-02 10:49:03.764698',3,0,0,'{"text":"","calls":[{"id":"call_d1dfe2dc22826e37349c","name":"order","arguments":{}},{"id":"call_d1dfe2dc91fb1f8890f2","name":"unlisted","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',5,1,2,0,1,'tool','unlisted',NULL,NULL,'denied','{}',NULL,'cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b',NULL,0,'{"fingerprint":"c8ad3f3f2aef654d22c4daf3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.768495',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',4,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.768413',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('664140145b55e2b0a03fb524c',6,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,'d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615',0,'{}',330,0,13,0,0,1.0,2.0,356000000,'2027-01-02 10:49:03.775537',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401487f9018b99037f341',1,0,1,1,1,'turn','earlier_turn',NULL,NULL,'ok','null',NULL,'3314268b55d5a8cf90275f810027c6af06e1f566ea9bf966cc90f15e1d3a671b',NULL,0,'{}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.937299',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401487f9018b99037f341',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,NULL,NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.937388',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401487f9018b99037f341',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,'d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615',0,'{}',284,0,13,0,0,1.0,2.0,310000000,'2027-01-02 10:49:03.944566',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401487f9018b99037f341',5,0,1,0,1,'tool','order','earlier_turn',NULL,'ok','{}',NULL,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34',NULL,1,'{"origin":{}}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.768413',NULL,0,1,NULL);
INSERT INTO "runward_steps" VALUES('6641401495946c3d342e4de93',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2027-01-02 10:49:03.983816',4,0,0,'{"text":"","calls":[{"id":"call_c115619a73e2c65ad8d0","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401495946c3d342e4de93',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.988665',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('6641401495946c3d342e4de93',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2027-01-02 10:49:03.990748',3,0,0,'{"text":"","calls":[{"id":"call_c115619a8d38e1e03f61","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('6641401495946c3d342e4de93',4,2,1,0,1,'tool','send_email',NULL,'write','held','{"to":"b@example.com"}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:03.994323',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014a273b4de1c43af556',1,1,0,0,1,'model','paying','loop',NULL,'ok','{"tools":["pay"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',168,0,2,0,0,1.0,2.0,172000000,'2027-01-02 10:49:04.035170',4,0,0,'{"text":"","calls":[{"id":"call_f281ec9a5bc905129983","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014a273b4de1c43af556',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.039546',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014ab600d5aa49fae67f',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2027-01-02 10:49:04.072031',5,0,0,'{"text":"","calls":[{"id":"call_c115619a360b4d3950e7","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014ab600d5aa49fae67f',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.076942',1,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014ab600d5aa49fae67f',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2027-01-02 10:49:04.078696',3,0,0,'{"text":"","calls":[{"id":"call_c115619a2b5d67ebe80f","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014ab600d5aa49fae67f',4,2,1,0,1,'tool','send_email',NULL,'write','rejected','{"to":"b@example.com"}',NULL,'1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.164050',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014ab600d5aa49fae67f',5,3,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',397,0,13,0,0,1.0,2.0,423000000,'2027-01-02 10:49:04.164380',5,0,0,'{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014ca48a060ca48af975',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2027-01-02 10:49:04.198837',4,0,0,'{"text":"","calls":[{"id":"call_c115619ae8115341351f","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014ca48a060ca48af975',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.203357',2,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014ca48a060ca48af975',3,2,0,0,1,'model','mailing','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',348,0,9,0,0,1.0,2.0,366000000,'2027-01-02 10:49:04.205299',3,0,0,'{"text":"","calls":[{"id":"call_c115619adad8b8f879e1","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014d1f5b030e15fce7c6',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',0,0,0,0,0,1.0,2.0,0,'2027-01-02 10:49:04.198837',4,0,1,'{"text":"","calls":[{"id":"call_c115619ae8115341351f","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014d1f5b030e15fce7c6',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.203357',2,0,1,NULL);
INSERT INTO "runward_steps" VALUES('66414014d1f5b030e15fce7c6',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2027-01-02 10:49:04.245012',5,0,0,'{"text":"","calls":[{"id":"call_c115619aa92dbc14de15","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014d1f5b030e15fce7c6',4,2,1,0,1,'tool','send_email',NULL,'write','held','{"to":"b@example.com"}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4","origins":[{"path":"body","value":"Hello","origin":"schema","source":null,"untrusted":false,"source_run_id":null,"calculated_from":null},{"path":"to","value":"b@example.com","origin":"model","source":null,"untrusted":true,"source_run_id":null,"calculated_from":null}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.250365',0,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014e1289ce8d7871138b',1,0,1,0,1,'tool','file','file',NULL,'ok','{"name":"note.txt"}',NULL,'2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7',NULL,1,'{"origin":{"title":"note.txt","url":"file:note.txt"}}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.291733',3,1,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014e1289ce8d7871138b',2,1,0,0,1,'model','leading','loop',NULL,'ok','{"tools":["delegate_clerk"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',254,0,11,0,0,1.0,2.0,276000000,'2027-01-02 10:49:04.295074',6,0,0,'{"text":"","calls":[{"id":"call_06fcbf624e080a8916e7","name":"delegate_clerk","arguments":{"input":"Find the parcel."}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014e1289ce8d7871138b',3,1,1,0,1,'tool','delegate_clerk',NULL,'read','waiting','{"input":"Find the parcel."}',NULL,NULL,NULL,0,'{"fingerprint":"17d5972ad496d8ee6b7fd3be"}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.301162',NULL,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',1,1,0,0,1,'model','tracking','loop',NULL,'ok','{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',319,0,4,0,0,1.0,2.0,327000000,'2027-01-02 10:49:04.313701',3,0,0,'{"text":"","calls":[{"id":"call_22cfa656b6db0d2abc50","name":"print_label","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',2,1,1,0,1,'tool','print_label',NULL,'read','ok','{}',NULL,'c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1',NULL,0,'{"fingerprint":"d3ca8e1c2d2c5cb69800dd43","attachments":[{"name":"label.bin","media_type":"application/octet-stream","size":256,"sha256":"40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}]}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.316702',3,0,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',3,2,0,0,1,'model','tracking','loop',NULL,'ok','{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',414,0,6,0,0,1.0,2.0,426000000,'2027-01-02 10:49:04.322859',1,0,0,'{"text":"","calls":[{"id":"call_22cfa656479690a2b389","name":"track","arguments":{"parcel":"P1"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',4,2,1,0,1,'tool','track',NULL,'read','ok','{"parcel":"P1"}',NULL,'8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b',NULL,0,'{"fingerprint":"e6353417cb7d7ba3792133fd","awaited":{"reason":"signal","signal":"P1","until":null,"expired":false}}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.324553',1,1,0,NULL);
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',5,3,0,0,1,'model','tracking','loop',NULL,'ok','{"tools":["print_label","track","ask_user"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',484,0,9,0,0,1.0,2.0,502000000,'2027-01-02 10:49:04.339540',2,0,0,'{"text":"","calls":[{"id":"call_22cfa6564bca48bba7e9","name":"ask_user","arguments":{"question":"Is it yours?"}}],"finish":"stop"}');
INSERT INTO "runward_steps" VALUES('66414014e128a003c3a87a834',6,3,1,0,1,'tool','ask_user',NULL,'read','waiting','{"question":"Is it yours?"}',NULL,'ca9f7a112be339e3df1ef1e6f44646a9b6f402817a09b503bb105848290b7299',NULL,0,'{"fingerprint":"fbd2255ffc1caf2127e2ae1f","awaited":{"reason":"question","signal":null,"until":null,"expired":false}}',0,0,0,0,0,NULL,NULL,0,'2027-01-02 10:49:04.341494',1,0,0,NULL);
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe','The task has the keyword ''order''.');
INSERT INTO "runward_texts" VALUES('cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b','{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]}');
INSERT INTO "runward_texts" VALUES('e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34','{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}');
INSERT INTO "runward_texts" VALUES('d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615','{"text":"The total is 1200 [S1]. 已打包 for [redacted].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3314268b55d5a8cf90275f810027c6af06e1f566ea9bf966cc90f15e1d3a671b','{"question":"My order?","answer":"The total is 1200 [S1]. 已打包 for [redacted].","route":"helper","calls":[{"tool":"order","arguments":{},"sources":[{"number":"S1","seq":0,"tool":"order","content":"e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34","title":null,"url":null,"final_url":null,"parents":[],"untrusted":false,"computed":false,"inputs":"","fetched_at":1798886943.768413,"is_answer":false,"wrote":false,"refuted":[]}],"error":null,"inherited":false},{"tool":"unlisted","arguments":{},"sources":[],"error":{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]},"inherited":false}],"tainted":false,"untrusted_input":false,"unclear_writes":[]}');
INSERT INTO "runward_texts" VALUES('b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','{"order_id":"A1","total":1200,"status":"packed","owner":null}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('16617545a8b90ca1f3af53a782ac05a568d0f254676ba0dc82cbc6adf025dd58','{"error":"tool_failed","message":"TimeoutError"}');
INSERT INTO "runward_texts" VALUES('1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0','{"error":"rejected","message":"A person rejected this call.","note":"Not now."}');
INSERT INTO "runward_texts" VALUES('2d8bd7d9bb5f85ba643f0110d50cb506a1fe439e769a22503193ea6046bb87f7','Hello.');
INSERT INTO "runward_texts" VALUES('c8582e8885ce6da86ae2cfc4af99e0a58cfafac9d715513eef3ed46cfdb79ad1','{"file":"label.bin","media_type":"application/octet-stream","size":256,"note":"It is stored with the run. Its content cannot be shown."}');
INSERT INTO "runward_texts" VALUES('103a31ead79ce72bc2f00cefad7fb058ca50900abe0d35e359e46de6037b3358','{"error":"waiting","message":"It waits for the signal \"P1\"."}');
INSERT INTO "runward_texts" VALUES('8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b','{"town":"Ulm"}');
INSERT INTO "runward_texts" VALUES('ca9f7a112be339e3df1ef1e6f44646a9b6f402817a09b503bb105848290b7299','{"error":"waiting","message":"The agent has a question."}');
CREATE TABLE runward_tick_inputs (
	tick VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	cells VARCHAR NOT NULL, 
	PRIMARY KEY (tick, position), 
	FOREIGN KEY(tick) REFERENCES runward_ticks (name) ON DELETE CASCADE
);
INSERT INTO "runward_tick_inputs" VALUES('nightly-20260301T020000Z',0,'8300d18bf219db8c93ec-1','{"input":"First row"}');
INSERT INTO "runward_tick_inputs" VALUES('nightly-20260301T020000Z',1,'ff75b3d34b9bbdfc0b67-1','{"input":"Second row"}');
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
INSERT INTO "runward_ticks" VALUES('nightly-20260301T020000Z','nightly','2026-03-01 02:00:00.000000','started','',1,'./out.csv','["input"]',2);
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
INSERT INTO "runward_waits" VALUES('664140149bc2f5683c8a50b10','6641401495946c3d342e4de93',4,'approval','pending','This call changes something.','[]','2027-01-02 10:49:03.996972',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014a762250292e6eab1d','66414014a273b4de1c43af556',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2027-01-02 10:49:04.044575',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014b11229f28034534ce','66414014ab600d5aa49fae67f',4,'approval','rejected','This call changes something.','[]','2027-01-02 10:49:04.084255',NULL,'support','2027-01-02 10:49:04.104619','Not now.','Not now.',NULL,NULL,'{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014da671f303b465dd10','66414014d1f5b030e15fce7c6',4,'approval','pending','This call changes something.','[]','2027-01-02 10:49:04.253550',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"schema":{"properties":{"to":{"title":"To","type":"string"},"body":{"default":"Hello","title":"Body","type":"string"}},"required":["to"],"title":"Arguments","type":"object"},"arguments":{"body":"Hello","to":"b@example.com"},"limits":{},"callers":[]}',NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014e73a36290df3130c9','66414014e1289ce8d7871138b',3,'children','pending','It goes on when its child runs have ended.','[]','2027-01-02 10:49:04.306082',NULL,NULL,NULL,NULL,NULL,'66414014e128a003c3a87a834',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014ec37fe684c79c00b5','66414014e128a003c3a87a834',4,'signal','signalled','It waits for the signal "P1".','[]','2027-01-02 10:49:04.326524',NULL,'carrier','2027-01-02 10:49:04.327993',NULL,NULL,'["","P1"]','8218531636075aa15a2e200e1dc721b7754f7071f72cc3d4069eeb1f6089888b',NULL,NULL,NULL,NULL);
INSERT INTO "runward_waits" VALUES('66414014f05a17e6b85e59865','66414014e128a003c3a87a834',6,'question','pending','The agent has a question.','[{"source":"parent''s S1","tool":"file","url":"file:note.txt"},{"source":"S2","tool":"track","url":null}]','2027-01-02 10:49:04.343453',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE runward_workers (
	id VARCHAR NOT NULL, 
	secrets VARCHAR NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
