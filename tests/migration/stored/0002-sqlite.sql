BEGIN TRANSACTION;
CREATE TABLE runward_agent_versions (
	version VARCHAR NOT NULL, 
	definition VARCHAR NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "runward_agent_versions" VALUES('cba8b3671c466433','{"description":"","model":null,"summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{"helper":{"when":"Orders.","keywords":["order"],"patterns":[]}},"default_route":null,"specialists":{"helper":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}}}');
INSERT INTO "runward_agent_versions" VALUES('148e7fff6449efbc','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["order"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets","pii"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('868bb6a55618d71b','{"description":"","model":"mailing","summary_model":null,"instructions":"Help.","tools":["order","send_email"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('9163288a75ec843d','{"description":"","model":"paying","summary_model":null,"instructions":"Help.","tools":["pay"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"none","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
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
INSERT INTO "runward_api_keys" VALUES('reader','b50228b1e41ceaf5555568941062b2b20ceb1c72b5990c4e1370206a50586347','acme','read','2026-12-27 05:55:03.860056',NULL);
CREATE TABLE runward_approvals (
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
	shown_note VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE, 
	CONSTRAINT runward_approvals_step UNIQUE (run_id, seq, reason)
);
INSERT INTO "runward_approvals" VALUES('6639732ad53fad31be3f58a28','6639732acd01c2351f1696a36',4,'approval','pending','This call changes something.','[]','2026-12-27 05:55:01.695477',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('6639732ae798b0ae67ec217d4','6639732adca9aaf00fabef70a',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2026-12-27 05:55:01.770628',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('6639732af90f8b0da6ca595a3','6639732aedf27653a73e14a69',4,'approval','rejected','This call changes something.','[]','2026-12-27 05:55:01.842163',NULL,'support','2026-12-27 05:55:01.870735','Not now.','Not now.');
INSERT INTO "runward_approvals" VALUES('6639732b4b07a41dd905aa033','6639732b3d049fe7e097fb993',4,'approval','pending','This call changes something.','[]','2026-12-27 05:55:02.177909',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE runward_batches (
	tenant VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	max_tokens BIGINT, 
	max_usd BIGINT, 
	recipe VARCHAR, 
	raised_at DATETIME, 
	PRIMARY KEY (tenant, name)
);
INSERT INTO "runward_batches" VALUES('','rows',100000,NULL,'26cd4f0cdad251bb0cd5',NULL);
INSERT INTO "runward_batches" VALUES('','nightly-20260301T020000Z',NULL,NULL,'26cd4f0cdad251bb0cd5',NULL);
CREATE TABLE runward_citations (
	run_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	claim VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	tool VARCHAR, 
	raw_source VARCHAR, 
	url VARCHAR, 
	quote VARCHAR, 
	verified BOOLEAN, 
	PRIMARY KEY (run_id, number), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_citations" VALUES('6639732a727538fd828f215f2',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}',1);
INSERT INTO "runward_citations" VALUES('6639732ab26699fef2a8e5a81',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}',1);
INSERT INTO "runward_citations" VALUES('6639732aedf27653a73e14a69',1,'The total is 1200','S1','order','S1',NULL,'{"order_id":"A1","total":1200,"status":"packed","owner":null}',1);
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
INSERT INTO "runward_decisions" VALUES('6639732a727538fd828f215f2',5,'tools','not_allowed','deny','''unlisted'' is not one of this agent''s tools.');
INSERT INTO "runward_decisions" VALUES('6639732a727538fd828f215f2',6,'output','pii','redact','Personal data was removed.');
INSERT INTO "runward_decisions" VALUES('6639732ab26699fef2a8e5a81',3,'output','pii','redact','Personal data was removed.');
INSERT INTO "runward_decisions" VALUES('6639732acd01c2351f1696a36',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6639732aedf27653a73e14a69',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('6639732aedf27653a73e14a69',4,'approval','rejected','deny','A person rejected this call.');
INSERT INTO "runward_decisions" VALUES('6639732b2c1c446ef8d666452',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('6639732b3d049fe7e097fb993',4,'approval','write','hold','This call changes something.');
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
INSERT INTO "runward_deliveries" VALUES('msg_6639732aa4fa9f2bcccaea728','billing','6639732a727538fd828f215f2','run.succeeded','{"id":"msg_6639732aa4fa9f2bcccaea728","type":"run.succeeded","timestamp":"2026-12-27T05:55:01.497808+00:00","data":{"id":"6639732a727538fd828f215f2","agent":"desk","key":"routed","tenant":"acme","user":"u1","conversation":"chat","batch":null,"retry_of":null,"route":"helper","labels":{},"input":"My order?","status":"succeeded","reason":null,"detail":null,"output":"The total is 1200 [S1]. 已打包 for [redacted].","usage":{"rounds":2,"tool_calls":2,"input_tokens":512,"output_tokens":18,"usd":0.000548},"citations":[{"claim":"The total is 1200","source":"S1","tool":"order","raw_source":"S1","url":null,"quote":"{\"order_id\":\"A1\",\"total\":1200,\"status\":\"packed\",\"owner\":\"u1\"}","verified":true}],"approvals":[],"findings":[],"created_at":"2026-12-27T05:55:01.291151Z","started_at":"2026-12-27T05:55:01.324164Z","finished_at":"2026-12-27T05:55:01.485156Z"}}','pending',0,1.79835090149780797959e+09,NULL,'2026-12-27 05:55:01.497808',NULL);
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
INSERT INTO "runward_ledgers" VALUES('["tenant","acme","2026-12-27"]',530,548000000,0,0,0.0);
INSERT INTO "runward_ledgers" VALUES('["model","default"]',0,0,0,0,0.0);
CREATE TABLE runward_reservations (
	id VARCHAR NOT NULL, 
	scope VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	run_attempt INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	usd BIGINT NOT NULL, 
	settled BOOLEAN NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (id, scope), 
	FOREIGN KEY(scope) REFERENCES runward_ledgers (scope) ON DELETE CASCADE
);
INSERT INTO "runward_reservations" VALUES('6639732a7d2cb3f2810d5184d','["model","default"]','6639732a727538fd828f215f2',1,187,192000000,1,1.79835096234494090077e+09);
INSERT INTO "runward_reservations" VALUES('6639732a9bd6f078ede637069','["model","default"]','6639732a727538fd828f215f2',1,343,356000000,1,1.79835096246666622165e+09);
INSERT INTO "runward_reservations" VALUES('6639732abf757d4d111174c38','["tenant","acme","2026-12-27"]','6639732ab26699fef2a8e5a81',1,255,268000000,1,NULL);
INSERT INTO "runward_reservations" VALUES('6639732abf757d4d111174c38','["model","default"]','6639732ab26699fef2a8e5a81',1,255,268000000,1,1.79835096261281347273e+09);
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
	finished_at DATETIME, 
	PRIMARY KEY (id), 
	CONSTRAINT runward_runs_lease CHECK ((status = 'running') = (lease_until IS NOT NULL)), 
	CONSTRAINT runward_runs_finish CHECK ((status IN ('queued', 'running', 'waiting')) = (finished_at IS NULL)), 
	CONSTRAINT runward_runs_status CHECK (status IN ('queued', 'running', 'waiting', 'succeeded', 'stopped', 'failed', 'cancelled'))
);
INSERT INTO "runward_runs" VALUES('6639732a727538fd828f215f2','{"agent":"desk","conversation":"chat","input":"My order?","key":"routed","tenant":"acme","user":"u1","webhook":"billing"}','desk','cba8b3671c466433','acme','','u1','routed','chat','{}','My order?',1,NULL,NULL,'6639732a727538fd828f215f2',0,NULL,'billing',0,'helper',NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for [redacted].',1,'["acme",""]',1.79835093128311204911e+09,1,NULL,NULL,0,0,200000,5000000000000,2,2,512,18,548000000,1.27617450999650827725e-01,'2026-12-27 05:55:01.291151','2026-12-27 05:55:01.324164','2026-12-27 05:55:01.485156');
INSERT INTO "runward_runs" VALUES('6639732ab26699fef2a8e5a81','{"agent":"helper","conversation":"chat","input":{"follow":"up"},"key":"second-turn","labels":{"a":1},"tenant":"acme","user":"u1"}','helper','148e7fff6449efbc','acme','','u1','second-turn','chat','{"a":1}','{"follow":"up"}',0,NULL,NULL,'6639732ab26699fef2a8e5a81',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for [redacted].',1,'["acme",""]',1.79835093154758477208e+09,1,NULL,NULL,0,0,200000,4999452000000,1,0,242,13,268000000,1.68608439998934045433e-02,'2026-12-27 05:55:01.553072','2026-12-27 05:55:01.593048','2026-12-27 05:55:01.627716');
INSERT INTO "runward_runs" VALUES('6639732acd01c2351f1696a36','{"agent":"mailer","input":"Please help.","key":"held"}','mailer','868bb6a55618d71b','','',NULL,'held',NULL,'{}','Please help.',1,NULL,NULL,'6639732acd01c2351f1696a36',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',1.79835093165876984595e+09,1,NULL,NULL,0,0,0,0,2,2,548,11,570000000,1.92448779998812824487e-02,'2026-12-27 05:55:01.661862','2026-12-27 05:55:01.670469',NULL);
INSERT INTO "runward_runs" VALUES('6639732adca9aaf00fabef70a','{"agent":"payer","input":"Please help.","key":"unknown"}','payer','9163288a75ec843d','','',NULL,'unknown',NULL,'{}','Please help.',1,NULL,NULL,'6639732adca9aaf00fabef70a',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',1.79835093172301506998e+09,1,NULL,NULL,0,0,0,0,1,1,168,2,172000000,2.87810340000760334078e-02,'2026-12-27 05:55:01.726058','2026-12-27 05:55:01.737148',NULL);
INSERT INTO "runward_runs" VALUES('6639732aedf27653a73e14a69','{"agent":"mailer","input":"Please help.","key":"rejected"}','mailer','868bb6a55618d71b','','',NULL,'rejected',NULL,'{}','Please help.',1,NULL,NULL,'6639732aedf27653a73e14a69',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'The total is 1200 [S1]. 已打包 for a@example.com.',1,'["",""]',0.0,2,NULL,NULL,0,0,0,0,3,2,945,24,993000000,5.41014030000042112078e-02,'2026-12-27 05:55:01.796748','2026-12-27 05:55:01.804610','2026-12-27 05:55:02.023663');
INSERT INTO "runward_runs" VALUES('6639732b2c1c446ef8d666452','{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}','mailer','868bb6a55618d71b','','',NULL,'retried',NULL,'{}','Please help.',1,NULL,'6639732b3d049fe7e097fb993','6639732b2c1c446ef8d666452',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget; for later runs, raise policy.budget.rounds.',NULL,0,'["",""]',1.79835093204828619958e+09,1,NULL,NULL,0,0,0,0,2,1,481,11,503000000,2.89648209998176753288e-02,'2026-12-27 05:55:02.051426','2026-12-27 05:55:02.065320','2026-12-27 05:55:02.101389');
INSERT INTO "runward_runs" VALUES('6639732b3d049fe7e097fb993','{"agent":"mailer","budget":{"rounds":2},"input":"Please help.","key":"retried"}','mailer','868bb6a55618d71b','','',NULL,'retried',NULL,'{}','Please help.',1,'6639732b2c1c446ef8d666452',NULL,'6639732b2c1c446ef8d666452',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,311,9,329000000,1.91894659999434225028e-02,'2026-12-27 05:55:02.121147','2026-12-27 05:55:02.149696',NULL);
INSERT INTO "runward_runs" VALUES('6639732b52f7c0ae5d7bf3ead','{"agent":"helper","input":"Never mind."}','helper','148e7fff6449efbc','','',NULL,NULL,NULL,'{}','Never mind.',1,NULL,NULL,'6639732b52f7c0ae5d7bf3ead',0,NULL,NULL,0,NULL,NULL,'cancelled',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:02.210625',NULL,'2026-12-27 05:55:02.218547');
INSERT INTO "runward_runs" VALUES('6639732b5722fd1fc7255aed7','{"agent":"helper","input":"Its worker died.","key":"running"}','helper','148e7fff6449efbc','','',NULL,'running',NULL,'{}','Its worker died.',1,NULL,NULL,'6639732b5722fd1fc7255aed7',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'worker',1.798350902235450983e+09,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:02.227725','2026-12-27 05:55:02.235461',NULL);
INSERT INTO "runward_runs" VALUES('6639732b59bd60d1ff47a5213','{"agent":"helper","input":"Still queued.","key":"queued"}','helper','148e7fff6449efbc','','',NULL,'queued',NULL,'{}','Still queued.',1,NULL,NULL,'6639732b59bd60d1ff47a5213',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:02.238351',NULL,NULL);
INSERT INTO "runward_runs" VALUES('6639732c628ec00a16826eec9','{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}','helper','148e7fff6449efbc','','rows',NULL,'8300d18bf219db8c93ec-1',NULL,'{}','First row',1,NULL,NULL,'6639732c628ec00a16826eec9',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:03.323188',NULL,NULL);
INSERT INTO "runward_runs" VALUES('6639732c62a5e944700bb3b97','{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}','helper','148e7fff6449efbc','','rows',NULL,'ff75b3d34b9bbdfc0b67-1',NULL,'{}','Second row',1,NULL,NULL,'6639732c62a5e944700bb3b97',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:03.323372',NULL,NULL);
INSERT INTO "runward_runs" VALUES('6639732cd9f70a3a8d6ad0039','{"agent": "helper"}','helper',NULL,'','',NULL,NULL,NULL,'{}','{"agent": "helper"}',1,NULL,NULL,'6639732cd9f70a3a8d6ad0039',0,NULL,NULL,0,NULL,NULL,'failed','invalid_task','Invalid task: input is missing; add it.',NULL,1,'',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:03.811976',NULL,'2026-12-27 05:55:03.811976');
INSERT INTO "runward_runs" VALUES('6639732ce10be05742b08a005','{"agent":"helper","input":"First row","key":"8300d18bf219db8c93ec-1"}','helper','148e7fff6449efbc','','nightly-20260301T020000Z',NULL,'8300d18bf219db8c93ec-1',NULL,'{}','First row',1,NULL,NULL,'6639732ce10be05742b08a005',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","nightly-20260301T020000Z"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:03.841198',NULL,NULL);
INSERT INTO "runward_runs" VALUES('6639732ce11d9ee9025a8e5fe','{"agent":"helper","input":"Second row","key":"ff75b3d34b9bbdfc0b67-1"}','helper','148e7fff6449efbc','','nightly-20260301T020000Z',NULL,'ff75b3d34b9bbdfc0b67-1',NULL,'{}','Second row',1,NULL,NULL,'6639732ce11d9ee9025a8e5fe',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","nightly-20260301T020000Z"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:55:03.841333',NULL,NULL);
CREATE TABLE runward_schedules (
	name VARCHAR NOT NULL, 
	seen_until DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "runward_schedules" VALUES('nightly','2026-03-01 02:00:00.000000');
CREATE TABLE runward_sources (
	run_id VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	parents VARCHAR, 
	title VARCHAR, 
	url VARCHAR, 
	final_url VARCHAR, 
	untrusted BOOLEAN NOT NULL, 
	content_sha256 VARCHAR NOT NULL, 
	PRIMARY KEY (run_id, source), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_sources" VALUES('6639732a727538fd828f215f2','S1',4,NULL,NULL,NULL,NULL,0,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34');
INSERT INTO "runward_sources" VALUES('6639732ab26699fef2a8e5a81','S1',1,NULL,NULL,NULL,NULL,0,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34');
INSERT INTO "runward_sources" VALUES('6639732acd01c2351f1696a36','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO "runward_sources" VALUES('6639732aedf27653a73e14a69','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO "runward_sources" VALUES('6639732b2c1c446ef8d666452','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
INSERT INTO "runward_sources" VALUES('6639732b3d049fe7e097fb993','S1',2,NULL,NULL,NULL,NULL,0,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664');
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
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,'4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945',NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.332813',NULL,0,0);
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',2,0,0,2,1,'route','helper','rule',NULL,'ok','null',NULL,'1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.334121',NULL,0,0);
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,'15c596af85564f3c96451b96eece7ca437c59789e14cf8852b2ceb79acf727f3',NULL,0,'{}',182,0,5,0,0,1.0,2.0,192000000,'2026-12-27 05:55:01.348831',95,0,0);
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',5,1,2,0,1,'tool','unlisted',NULL,NULL,'denied','{}',NULL,'cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b',NULL,0,'{"fingerprint":"c8ad3f3f2aef654d22c4daf3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.445238',0,0,0);
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',4,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.445169',13,0,0);
INSERT INTO "runward_steps" VALUES('6639732a727538fd828f215f2',6,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,'d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615',0,'{}',330,0,13,0,0,1.0,2.0,356000000,'2026-12-27 05:55:01.471625',7,0,0);
INSERT INTO "runward_steps" VALUES('6639732ab26699fef2a8e5a81',1,0,1,0,1,'tool','order','earlier_turn',NULL,'ok','{}',NULL,'e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34',NULL,1,'{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.445169',NULL,0,1);
INSERT INTO "runward_steps" VALUES('6639732ab26699fef2a8e5a81',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,'0cadfde2fbe54ae64759eb6790110d81a63d9c59778e7aa4c008b3f694a0937e',NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.605724',NULL,0,0);
INSERT INTO "runward_steps" VALUES('6639732ab26699fef2a8e5a81',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["order"],"max_output_tokens":4096}',NULL,'d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615',0,'{}',242,0,13,0,0,1.0,2.0,268000000,'2026-12-27 05:55:01.615043',7,0,0);
INSERT INTO "runward_steps" VALUES('6639732acd01c2351f1696a36',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'c96831aaaea0ce43e5c019a4e7a1175a35661012e38128368c267952348cc8e9',NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2026-12-27 05:55:01.674093',7,0,0);
INSERT INTO "runward_steps" VALUES('6639732acd01c2351f1696a36',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.682100',4,0,0);
INSERT INTO "runward_steps" VALUES('6639732acd01c2351f1696a36',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'f35e43a569e8fa3a2059af4a0d68c667195261cae0c5fd86dab336fc520c14d8',NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2026-12-27 05:55:01.686254',6,0,0);
INSERT INTO "runward_steps" VALUES('6639732acd01c2351f1696a36',4,2,1,0,1,'tool','send_email',NULL,'write','held','{"to":"b@example.com"}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.692601',0,0,0);
INSERT INTO "runward_steps" VALUES('6639732adca9aaf00fabef70a',1,1,0,0,1,'model','paying','loop',NULL,'ok','{"tools":["pay"],"max_output_tokens":4096}',NULL,'2eeb679ee3e8359c32a3317d3e96d5949eb0f0b9a7f7b796703af967ef1a9586',NULL,0,'{}',168,0,2,0,0,1.0,2.0,172000000,'2026-12-27 05:55:01.743153',18,0,0);
INSERT INTO "runward_steps" VALUES('6639732adca9aaf00fabef70a',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.761685',6,0,0);
INSERT INTO "runward_steps" VALUES('6639732aedf27653a73e14a69',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'a51252a2f1e95f5124b4885c3681207fed438307c0eca91c652b20fd3bd5bcf3',NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2026-12-27 05:55:01.809666',11,0,0);
INSERT INTO "runward_steps" VALUES('6639732aedf27653a73e14a69',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:01.821423',9,0,0);
INSERT INTO "runward_steps" VALUES('6639732aedf27653a73e14a69',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'26bacee225868152b034e281bb74b4f5bceab07e2cd8efb9032dc6ff34c655af',NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2026-12-27 05:55:01.830792',7,0,0);
INSERT INTO "runward_steps" VALUES('6639732aedf27653a73e14a69',4,2,1,0,1,'tool','send_email',NULL,'write','rejected','{"to":"b@example.com"}',NULL,'1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:02.002711',0,0,0);
INSERT INTO "runward_steps" VALUES('6639732aedf27653a73e14a69',5,3,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6',NULL,0,'{}',397,0,13,0,0,1.0,2.0,423000000,'2026-12-27 05:55:02.003222',17,0,0);
INSERT INTO "runward_steps" VALUES('6639732b2c1c446ef8d666452',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'fba39e1757138597bcfee707e90a65f1d22c3d953cacbc2c56ef0ff47351b410',NULL,0,'{}',237,0,2,0,0,1.0,2.0,241000000,'2026-12-27 05:55:02.071039',14,0,0);
INSERT INTO "runward_steps" VALUES('6639732b2c1c446ef8d666452',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:02.085562',6,0,0);
INSERT INTO "runward_steps" VALUES('6639732b2c1c446ef8d666452',3,2,0,0,1,'model','mailing','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,'8e9d25616a49aeeeb4cbfbb876507b8b1a83e31661dfab642106cad5ac8f2627',NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',244,0,9,0,0,1.0,2.0,262000000,'2026-12-27 05:55:02.092075',7,0,0);
INSERT INTO "runward_steps" VALUES('6639732b3d049fe7e097fb993',1,1,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'fba39e1757138597bcfee707e90a65f1d22c3d953cacbc2c56ef0ff47351b410',NULL,0,'{}',0,0,0,0,0,1.0,2.0,0,'2026-12-27 05:55:02.071039',14,0,1);
INSERT INTO "runward_steps" VALUES('6639732b3d049fe7e097fb993',2,1,1,0,1,'tool','order',NULL,'read','ok','{}',NULL,'b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664',NULL,0,'{"fingerprint":"f54d7e73dd8752afa4e3aca3"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:02.085562',6,0,1);
INSERT INTO "runward_steps" VALUES('6639732b3d049fe7e097fb993',3,2,0,0,1,'model','mailing','loop',NULL,'ok','{"tools":["order","send_email"],"max_output_tokens":4096}',NULL,'d67508d0de8db7fd3778cd7d460cb9246e328baf53432381c4a22d64ba4c3b27',NULL,0,'{}',311,0,9,0,0,1.0,2.0,329000000,'2026-12-27 05:55:02.161666',11,0,0);
INSERT INTO "runward_steps" VALUES('6639732b3d049fe7e097fb993',4,2,1,0,1,'tool','send_email',NULL,'write','held','{"to":"b@example.com"}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"7e06086740f9c1cade7c15b4"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:55:02.173549',0,0,0);
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('1247631bc1b993f2fb3dd502002422b22745b15ddc59416cb978f5d2e94e0efe','The task has the keyword ''order''.');
INSERT INTO "runward_texts" VALUES('4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945','[]');
INSERT INTO "runward_texts" VALUES('15c596af85564f3c96451b96eece7ca437c59789e14cf8852b2ceb79acf727f3','{"text":"","calls":[{"id":"call_afe4c8f9b70e6291212f","name":"order","arguments":{}},{"id":"call_afe4c8f92b2384e8ac02","name":"unlisted","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('cd99e438471df583befb1a8c40307c3e22f7c20719e38a24cca7cc39fd03208b','{"error":"not_allowed","message":"''unlisted'' is not one of this agent''s tools.","allowed_tools":["order"]}');
INSERT INTO "runward_texts" VALUES('e40762e694f6339aa2ec6cdf923c508ab0cb128219ee0d3d42bafd9ea2ea5a34','{"order_id":"A1","total":1200,"status":"packed","owner":"u1"}');
INSERT INTO "runward_texts" VALUES('d5eccaaf42e5a078ce5c85295f935a5cd04f35e23169be984644a10d4f29e8d6','{"text":"The total is 1200 [S1]. 已打包 for a@example.com.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f4f1817693f7a2683e29d0c410431ed5caa799c9869ba8939a631f53d0122615','{"text":"The total is 1200 [S1]. 已打包 for [redacted].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('0cadfde2fbe54ae64759eb6790110d81a63d9c59778e7aa4c008b3f694a0937e','[{"question":"My order?","answer":"The total is 1200 [S1]. 已打包 for [redacted].","route":"helper","sources":["S1"]}]');
INSERT INTO "runward_texts" VALUES('c96831aaaea0ce43e5c019a4e7a1175a35661012e38128368c267952348cc8e9','{"text":"","calls":[{"id":"call_816ae402387184ba84a2","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('b0abaa8274a51bb1496089f02b7be23c08f05909a749add812783e7a40a11664','{"order_id":"A1","total":1200,"status":"packed","owner":null}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('f35e43a569e8fa3a2059af4a0d68c667195261cae0c5fd86dab336fc520c14d8','{"text":"","calls":[{"id":"call_816ae4025b93cd6c29f0","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2eeb679ee3e8359c32a3317d3e96d5949eb0f0b9a7f7b796703af967ef1a9586','{"text":"","calls":[{"id":"call_32bc02185a16c27133bd","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93','{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO "runward_texts" VALUES('a51252a2f1e95f5124b4885c3681207fed438307c0eca91c652b20fd3bd5bcf3','{"text":"","calls":[{"id":"call_816ae40265664122ac87","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('26bacee225868152b034e281bb74b4f5bceab07e2cd8efb9032dc6ff34c655af','{"text":"","calls":[{"id":"call_816ae402bd72c743bdce","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('1ee9decbdbce26435184531144657f67ed06fbcd930dac64f6cd195b148c28e0','{"error":"rejected","message":"A person rejected this call.","note":"Not now."}');
INSERT INTO "runward_texts" VALUES('fba39e1757138597bcfee707e90a65f1d22c3d953cacbc2c56ef0ff47351b410','{"text":"","calls":[{"id":"call_816ae4021c1b8d5efa55","name":"order","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('8e9d25616a49aeeeb4cbfbb876507b8b1a83e31661dfab642106cad5ac8f2627','{"text":"","calls":[{"id":"call_816ae40292fed368c17b","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('d67508d0de8db7fd3778cd7d460cb9246e328baf53432381c4a22d64ba4c3b27','{"text":"","calls":[{"id":"call_816ae402a21d4ccbb587","name":"send_email","arguments":{"to":"b@example.com"}}],"finish":"stop"}');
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
CREATE INDEX runward_runs_agent ON runward_runs (agent, id);
CREATE INDEX runward_runs_batch ON runward_runs (batch, tenant, id) WHERE batch <> '';
CREATE INDEX runward_runs_conversation ON runward_runs (conversation, tenant, id) WHERE conversation IS NOT NULL;
CREATE UNIQUE INDEX runward_runs_key ON runward_runs (tenant, batch, "key") WHERE key IS NOT NULL AND retried_by IS NULL;
CREATE INDEX runward_runs_queue ON runward_runs (lane, id, not_before) WHERE status = 'queued';
CREATE INDEX runward_runs_rare ON runward_runs (status, id) WHERE status IN ('waiting', 'stopped', 'failed', 'cancelled');
CREATE INDEX runward_runs_running ON runward_runs (tenant, batch) WHERE status = 'running';
CREATE INDEX runward_runs_tenant ON runward_runs (tenant, id);
CREATE INDEX runward_runs_user ON runward_runs (user_id, id) WHERE user_id IS NOT NULL;
CREATE INDEX runward_approvals_pending ON runward_approvals (expires_at) WHERE status = 'pending';
CREATE INDEX runward_deliveries_due ON runward_deliveries (destination, due_at) WHERE status = 'pending';
CREATE INDEX runward_deliveries_failed ON runward_deliveries (destination) WHERE status = 'failed';
CREATE INDEX runward_deliveries_run ON runward_deliveries (run_id);
CREATE INDEX runward_sources_content ON runward_sources (content_sha256);
CREATE INDEX runward_steps_result ON runward_steps (result_sha256) WHERE result_sha256 IS NOT NULL;
CREATE INDEX runward_steps_shown ON runward_steps (shown_result_sha256) WHERE shown_result_sha256 IS NOT NULL;
CREATE INDEX ix_runward_reservations_scope ON runward_reservations (scope);
CREATE VIEW run_facts AS 
        SELECT id AS run_id, agent, agent_version, NULLIF(tenant, '') AS tenant, user_id, key, conversation,
               NULLIF(batch, '') AS batch, retry_of, labels, shown_input AS input, output, status, reason,
               rounds, tool_calls, input_tokens, output_tokens, CAST(usd AS DOUBLE PRECISION) / 1000000000000 AS usd,
               created_at, started_at, finished_at, detail, active_seconds, route, findings, rehearsal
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
        SELECT o.run_id, o.source, o.seq, s.name AS tool, o.parents, o.url, o.final_url, t.content,
               o.content_sha256, s.started_at AS fetched_at, o.title, o.untrusted
        FROM runward_sources o
        JOIN runward_steps s ON s.run_id = o.run_id AND s.seq = o.seq
        LEFT JOIN runward_texts t ON t.sha256 = o.content_sha256;
CREATE VIEW decision_facts AS 
        SELECT run_id, NULLIF(seq, 0) AS seq, policy, verdict, rule, detail FROM runward_decisions;
CREATE VIEW citation_facts AS 
        SELECT run_id, claim, source, tool, raw_source, url, quote, verified, number FROM runward_citations;
CREATE VIEW route_facts AS 
        SELECT s.run_id, s.seq, s.name AS route, s.purpose AS decided_by, t.content AS reason
        FROM runward_steps s
        LEFT JOIN runward_texts t ON t.sha256 = COALESCE(s.shown_result_sha256, s.result_sha256)
        WHERE s.kind = 'route';
CREATE VIEW approval_facts AS 
        SELECT a.id AS approval_id, a.run_id, a.seq, a.reason, s.name AS tool,
               COALESCE(s.shown_arguments, s.arguments) AS arguments, a.status, a.detail, a.tainted_by, a.created_at,
               a.expires_at, a.decided_by, a.decided_at, a.shown_note AS note, a.created_at < r.created_at AS inherited
        FROM runward_approvals a
        JOIN runward_steps s ON s.run_id = a.run_id AND s.seq = a.seq
        JOIN runward_runs r ON r.id = a.run_id;
CREATE VIEW delivery_facts AS 
        SELECT event_id, run_id, type, NULLIF(destination, '') AS webhook, status, attempts, error, created_at,
               delivered_at
        FROM runward_deliveries;
COMMIT;
