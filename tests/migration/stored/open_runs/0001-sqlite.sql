BEGIN TRANSACTION;
CREATE TABLE runward_agent_versions (
	version VARCHAR NOT NULL, 
	definition VARCHAR NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "runward_agent_versions" VALUES('493402c2129363af','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('fbbfac77a38326dc','{"description":"","model":"router","summary_model":null,"instructions":"","tools":[],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{"clerk":{"when":"Orders.","keywords":[],"patterns":[]},"strict":{"when":"Prices.","keywords":[],"patterns":[]}},"default_route":null,"specialists":{"clerk":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}},"strict":{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}}}');
INSERT INTO "runward_agent_versions" VALUES('18f901cad46c7ae7','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":{"model":"auditor","revisions":1,"instructions":""},"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('8170a039feb3fac1','{"description":"","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('b343a8eeeb377f1f','{"description":"Its checks will change.","model":null,"summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"required","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
INSERT INTO "runward_agent_versions" VALUES('967ea5e4588d0558','{"description":"","model":"busy","summary_model":null,"instructions":"Help.","tools":["find_order","refund","notify","pay","ship","reserve"],"tool_choice":"auto","untrusted_input":false,"policy":{"budget":{"rounds":10,"tokens":200000,"usd":null,"seconds":600.0},"approve":"writes","approve_within_seconds":null,"tools":{"notify":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"pay":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"reserve":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}},"ship":{"arguments":{},"fields":null,"approve":"never","approve_unless":{}}},"network":{"allow":[],"deny":[],"ports":null},"output":{"block":[],"block_patterns":[],"redact":["secrets"],"max_chars":null,"citations":"checked","source_list":false}},"output_schema":null,"auditor":null,"routes":{},"default_route":null,"specialists":{}}');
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
INSERT INTO "runward_approvals" VALUES('663971e1d7885d45880aac7e5','663971e00ed55ebbeb92b2ada',4,'approval','pending','This call changes something.','[]','2026-12-27 05:49:16.723329',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e231ea1d190274a021b','663971e221226bb98d3bb70d5',2,'approval','approved','This call changes something.','[]','2026-12-27 05:49:17.093534',NULL,'ann','2026-12-27 05:49:19.481893',NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e24abccc184dfdbe484','663971e23cacc7d350d324781',2,'approval','approved','This call changes something.','[]','2026-12-27 05:49:17.195208',NULL,'ann','2026-12-27 05:49:19.092448',NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e24abf97bbea2c3f442','663971e23cacc7d350d324781',3,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.195257',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e264d7e9ed474cc84da','663971e2572e3f76ef53b8e22',2,'approval','rejected','This call changes something.','[]','2026-12-27 05:49:17.302139',NULL,'ann','2026-12-27 05:49:19.103836','Too little.','Too little.');
INSERT INTO "runward_approvals" VALUES('663971e264da3a28daae7aa18','663971e2572e3f76ef53b8e22',3,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.302178',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e26e5d7e8cb3c2fb0b9','663971e2668bf2e7355e71229',2,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.341138',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e2821843cd5b1b423f1','663971e27084c46e7c506be4e',2,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.421951',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e29d497c41f67ba149b','663971e28bafc701816ecc626',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2026-12-27 05:49:17.533331',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e2b73a1dce2d1385ec8','663971e2a76e3a0a708bcb4b0',2,'outcome_unknown','pending','The call was sent, and its outcome is unknown. Find out whether it took effect.','[]','2026-12-27 05:49:17.639582',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e2d68794ca455a0b782','663971e2c376178c4a3bd2005',6,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.767799',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e2efa72757e2ff4738a','663971e2df81e7588cea0ee9c',4,'approval','pending','This call changes something.','[]','2026-12-27 05:49:17.870704',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e33d0fc2dfe2122434c','663971e3336247fca91e063f4',5,'approval','pending','This call changes something.','[]','2026-12-27 05:49:18.187769',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e39d496fbc27bd3566a','663971e35f9f1210e2628c932',5,'approval','pending','This call changes something.','[]','2026-12-27 05:49:18.581908',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e3db8247067e049067f','663971e3c0a34bb57cbe3aabb',5,'approval','pending','This call changes something.','[]','2026-12-27 05:49:18.836769',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "runward_approvals" VALUES('663971e4100c89d6e89b52ffa','663971e3ec8ef6ec9b40c3010',5,'approval','pending','This call changes something.','[]','2026-12-27 05:49:19.051973',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE runward_batches (
	tenant VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	max_tokens BIGINT, 
	max_usd BIGINT, 
	recipe VARCHAR, 
	raised_at DATETIME, 
	PRIMARY KEY (tenant, name)
);
INSERT INTO "runward_batches" VALUES('','rows',1000000,NULL,'e7621c4fb156dd38e38a',NULL);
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
INSERT INTO "runward_citations" VALUES('663971e2fa8f426713defe0f9',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1);
INSERT INTO "runward_citations" VALUES('663971e3168e5f2396910bc0e',1,'It ships on Monday','S2','find_order','S2',NULL,'{"order_id":"B2","status":"It ships on Monday"}',1);
INSERT INTO "runward_citations" VALUES('663971e429933c145dc1b1b6f',1,'It ships on Monday','S1','find_order','S1',NULL,'{"order_id":"A1","status":"It ships on Monday"}',1);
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
INSERT INTO "runward_decisions" VALUES('663971e00ed55ebbeb92b2ada',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e221226bb98d3bb70d5',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e23cacc7d350d324781',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e23cacc7d350d324781',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e2572e3f76ef53b8e22',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e2572e3f76ef53b8e22',3,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e2668bf2e7355e71229',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e27084c46e7c506be4e',2,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e2c376178c4a3bd2005',6,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e2df81e7588cea0ee9c',1,'auditor','audit_findings','deny','Make the refund first.');
INSERT INTO "runward_decisions" VALUES('663971e2df81e7588cea0ee9c',4,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e3336247fca91e063f4',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e35f9f1210e2628c932',3,'citations','citation_figure','deny','The check failed for statements that cite S1.');
INSERT INTO "runward_decisions" VALUES('663971e35f9f1210e2628c932',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e3a5ed79584cfa3ad95',3,'budget','budget_rounds','deny','The run has used its 2 rounds.');
INSERT INTO "runward_decisions" VALUES('663971e3c0a34bb57cbe3aabb',3,'citations','citation_figure','deny','The check failed for statements that cite S1.');
INSERT INTO "runward_decisions" VALUES('663971e3c0a34bb57cbe3aabb',5,'approval','write','hold','This call changes something.');
INSERT INTO "runward_decisions" VALUES('663971e3ec8ef6ec9b40c3010',3,'citations','citation_figure','deny','The check failed for statements that cite S1.');
INSERT INTO "runward_decisions" VALUES('663971e3ec8ef6ec9b40c3010',5,'approval','write','hold','This call changes something.');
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
	usd BIGINT NOT NULL, 
	PRIMARY KEY (scope)
);
INSERT INTO "runward_ledgers" VALUES('["admission",""]',0,0);
INSERT INTO "runward_ledgers" VALUES('["batch","","rows"]',5843,9959000000);
INSERT INTO "runward_ledgers" VALUES('["batch","","rows"] refused',0,0);
INSERT INTO "runward_ledgers" VALUES('["admission","acme"]',0,0);
INSERT INTO "runward_ledgers" VALUES('["tenant","acme","2026-12-27"]',5036,9139000000);
INSERT INTO "runward_ledgers" VALUES('["tenant","acme","2026-12-27"] refused',0,0);
CREATE TABLE runward_model_gates (
	model VARCHAR NOT NULL, 
	wanted_until DOUBLE NOT NULL, 
	PRIMARY KEY (model)
);
INSERT INTO "runward_model_gates" VALUES('default',1.79835055891973686218e+09);
INSERT INTO "runward_model_gates" VALUES('router',0.0);
INSERT INTO "runward_model_gates" VALUES('auditor',0.0);
INSERT INTO "runward_model_gates" VALUES('busy',0.0);
CREATE TABLE runward_model_turns (
	id VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	run_attempt INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	taken_at DOUBLE NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runward_model_turns" VALUES('663971e1b53d8046c76252da1','default','663971e00ed55ebbeb92b2ada',1,365,1.79835055658669781689e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e1d3e2596b0e1446af1','default','663971e00ed55ebbeb92b2ada',1,440,1.79835055671256017683e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e22e17da068c61749f5','default','663971e221226bb98d3bb70d5',1,364,1.79835055707884836195e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e24846a76e68593ca5c','default','663971e23cacc7d350d324781',1,372,1.79835055718577289584e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e262eeb89fb2571bcf5','default','663971e2572e3f76ef53b8e22',1,372,1.79835055729529881473e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e268842cfbbca121e77','default','663971e2668bf2e7355e71229',1,367,1.7983505573205385208e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e27dbc738a68f71d190','default','663971e27084c46e7c506be4e',1,369,1.79835055740469503407e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e29869305173cadaefb','default','663971e28bafc701816ecc626',1,361,1.79835055751404500009e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2b363ab79d0ea9cea6','default','663971e2a76e3a0a708bcb4b0',1,364,1.79835055762448930744e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2cdca2223756e3041b','router','663971e2c376178c4a3bd2005',1,94,1.79835055773242425921e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2d033b99f6b40fb6eb','default','663971e2c376178c4a3bd2005',1,366,1.79835055774562835697e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2d3b307947a61d317e','default','663971e2c376178c4a3bd2005',1,440,1.79835055776083779332e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2e8ab74382e19f046d','default','663971e2df81e7588cea0ee9c',1,361,1.79835055784268212312e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2ea724de1e79da8054','auditor','663971e2df81e7588cea0ee9c',1,192,1.79835055785309553145e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e2ece5720e07c1ce11a','default','663971e2df81e7588cea0ee9c',1,416,1.79835055786267733577e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e304167c0b144d2a232','default','663971e2fa8f426713defe0f9',1,366,1.79835055795657491688e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3079cef54e2912df17','default','663971e2fa8f426713defe0f9',1,441,1.79835055797062206271e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e31f2a258c1e98ec536','default','663971e3168e5f2396910bc0e',1,413,1.79835055806745052332e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3241797df917ddff59','default','663971e3168e5f2396910bc0e',1,488,1.79835055808966350551e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e33a38560db3b95e50c','default','663971e3336247fca91e063f4',1,457,1.79835055817911195754e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e353ed4f2d474a1adda','default','663971e34405788604e733f24',1,120,1.79835055828200268742e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e36eb417bbf73f749a2','default','663971e35f9f1210e2628c932',1,369,1.79835055839219284056e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e372f42d6845526da41','default','663971e35f9f1210e2628c932',1,120,1.79835055841113829614e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3751aaf2a248106b96','default','663971e35f9f1210e2628c932',1,573,1.79835055857327699661e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3b998da2ca932bc4a8','default','663971e3a5ed79584cfa3ad95',1,361,1.79835055869841861728e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3bd810b24d35cbf6c2','default','663971e3a5ed79584cfa3ad95',1,233,1.79835055871613597872e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3d3f62ca4d618c1b93','default','663971e3c0a34bb57cbe3aabb',1,366,1.79835055880649232864e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3d703710236d6d2aca','default','663971e3c0a34bb57cbe3aabb',1,442,1.79835055882091164594e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e3d935de9c8bcfcf7fd','default','663971e3c0a34bb57cbe3aabb',1,505,1.79835055882947063453e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e407a680e08bbe580a4','default','663971e3ec8ef6ec9b40c3010',1,370,1.7983505590180666446e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e40a5ac5171a828e12a','default','663971e3ec8ef6ec9b40c3010',1,446,1.79835055903338313096e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e40d6025219f0c47be8','default','663971e3ec8ef6ec9b40c3010',1,508,1.79835055904315733914e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e43e61c9d0dd0b7f152','default','663971e429933c145dc1b1b6f',1,367,1.79835055924263811106e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e43e7296fdd7599e344','default','663971e4299f416e6d9ae1784',1,367,1.79835055924263811106e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e4432d5530b44eb5e92','default','663971e429933c145dc1b1b6f',1,442,1.79835055926391100883e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e4441e0601da6992119','default','663971e4299f416e6d9ae1784',1,4667,1.79835055926697015768e+09,1);
INSERT INTO "runward_model_turns" VALUES('663971e458882b01dd65a3c86','default','663971e44ae378a2852a49261',1,363,1.79835055935298132896e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e458b839d35818843ce','default','663971e44b52616d022f6a2f4',1,365,1.79835055935298132896e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e459736656968cff26a','default','663971e4499ceaccdcefe94ea',1,368,1.79835055935687041289e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e45b03a11561de3880c','busy','663971e44c8142cf9045c5c20',1,366,1.79835055936316585544e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e463ff18d11f9aa1c64','busy','663971e44c8142cf9045c5c20',1,0,1.79835055940305423732e+09,0);
INSERT INTO "runward_model_turns" VALUES('663971e46675118e909c1f93c','default','663971e4499ceaccdcefe94ea',1,4668,1.79835055940898466114e+09,1);
CREATE TABLE runward_reservations (
	run_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	scope VARCHAR NOT NULL, 
	tokens BIGINT NOT NULL, 
	usd BIGINT NOT NULL, 
	PRIMARY KEY (run_id, seq, scope)
);
INSERT INTO "runward_reservations" VALUES('663971e4299f416e6d9ae1784',3,'["batch","","rows"]',4667,8763000000);
INSERT INTO "runward_reservations" VALUES('663971e4499ceaccdcefe94ea',3,'["tenant","acme","2026-12-27"]',4668,8764000000);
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
INSERT INTO "runward_runs" VALUES('663971e00ed55ebbeb92b2ada','{"agent":"clerk","input":"Case held.","key":"held"}','clerk','493402c2129363af','','',NULL,'held',NULL,'{}','Case held.',1,NULL,NULL,'663971e00ed55ebbeb92b2ada',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,2,793,12,817000000,1.18792084000119757547e-01,'2026-12-27 05:49:14.852888','2026-12-27 05:49:16.566786',NULL);
INSERT INTO "runward_runs" VALUES('663971e221226bb98d3bb70d5','{"agent":"clerk","input":"Case approved.","key":"approved"}','clerk','493402c2129363af','','',NULL,'approved',NULL,'{}','Case approved.',1,NULL,NULL,'663971e221226bb98d3bb70d5',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,5,369000000,6.046857000001182314e-03,'2026-12-27 05:49:17.024952','2026-12-27 05:49:17.076148',NULL);
INSERT INTO "runward_runs" VALUES('663971e23cacc7d350d324781','{"agent":"clerk","input":"Case one-of-two-approved.","key":"one-of-two-approved"}','clerk','493402c2129363af','','',NULL,'one-of-two-approved',NULL,'{}','Case one-of-two-approved.',1,NULL,NULL,'663971e23cacc7d350d324781',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,6.30178300002626201603e-03,'2026-12-27 05:49:17.137878','2026-12-27 05:49:17.182994',NULL);
INSERT INTO "runward_runs" VALUES('663971e2572e3f76ef53b8e22','{"agent":"clerk","input":"Case one-of-two-rejected.","key":"one-of-two-rejected"}','clerk','493402c2129363af','','',NULL,'one-of-two-rejected',NULL,'{}','Case one-of-two-rejected.',1,NULL,NULL,'663971e2572e3f76ef53b8e22',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,2,362,10,382000000,4.45767699989119137171e-03,'2026-12-27 05:49:17.246302','2026-12-27 05:49:17.290798',NULL);
INSERT INTO "runward_runs" VALUES('663971e2668bf2e7355e71229','{"agent":"clerk","input":"Case overtaken.","key":"overtaken"}','clerk','493402c2129363af','','',NULL,'overtaken',NULL,'{}','Case overtaken.',1,NULL,NULL,'663971e2668bf2e7355e71229',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,2,360,7,374000000,1.85326370000211682054e-02,'2026-12-27 05:49:17.309445','2026-12-27 05:49:17.315503',NULL);
INSERT INTO "runward_runs" VALUES('663971e27084c46e7c506be4e','{"agent":"clerk","input":"Case overtaken-to-reject.","key":"overtaken-to-reject"}','clerk','493402c2129363af','','',NULL,'overtaken-to-reject',NULL,'{}','Case overtaken-to-reject.',1,NULL,NULL,'663971e27084c46e7c506be4e',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,2,362,7,376000000,1.58686080000052243121e-02,'2026-12-27 05:49:17.350106','2026-12-27 05:49:17.400268',NULL);
INSERT INTO "runward_runs" VALUES('663971e28bafc701816ecc626','{"agent":"clerk","input":"Case unknown.","key":"unknown"}','clerk','493402c2129363af','','',NULL,'unknown',NULL,'{}','Case unknown.',1,NULL,NULL,'663971e28bafc701816ecc626',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,359,2,363000000,1.75599149999925430165e-02,'2026-12-27 05:49:17.461410','2026-12-27 05:49:17.511441',NULL);
INSERT INTO "runward_runs" VALUES('663971e2a76e3a0a708bcb4b0','{"agent":"clerk","input":"Case unknown-to-run-again.","key":"unknown-to-run-again"}','clerk','493402c2129363af','','',NULL,'unknown-to-run-again',NULL,'{}','Case unknown-to-run-again.',1,NULL,NULL,'663971e2a76e3a0a708bcb4b0',0,NULL,NULL,0,NULL,NULL,'waiting','outcome_unknown',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,362,2,366000000,1.32774370000561248161e-02,'2026-12-27 05:49:17.575063','2026-12-27 05:49:17.622307',NULL);
INSERT INTO "runward_runs" VALUES('663971e2c376178c4a3bd2005','{"agent":"desk","input":"Case routed.","key":"routed"}','desk','fbbfac77a38326dc','','',NULL,'routed',NULL,'{}','Case routed.',1,NULL,NULL,'663971e2c376178c4a3bd2005',0,NULL,NULL,0,'clerk',NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,2,886,14,914000000,2.14897399998790206154e-02,'2026-12-27 05:49:17.691044','2026-12-27 05:49:17.728463',NULL);
INSERT INTO "runward_runs" VALUES('663971e2df81e7588cea0ee9c','{"agent":"audited","input":"Case audited.","key":"audited"}','audited','18f901cad46c7ae7','','',NULL,'audited',NULL,'{}','Case audited.',1,NULL,NULL,'663971e2df81e7588cea0ee9c',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,946,23,992000000,1.68797220001124514965e-02,'2026-12-27 05:49:17.804725','2026-12-27 05:49:17.837511',NULL);
INSERT INTO "runward_runs" VALUES('663971e2fa8f426713defe0f9','{"agent":"clerk","conversation":"chat","input":"Case turn-1.","key":"turn-1","user":"u1"}','clerk','493402c2129363af','','','u1','turn-1','chat','{}','Case turn-1.',1,NULL,NULL,'663971e2fa8f426713defe0f9',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,794,13,820000000,1.95942569999942861613e-02,'2026-12-27 05:49:17.915519','2026-12-27 05:49:17.948948','2026-12-27 05:49:17.978270');
INSERT INTO "runward_runs" VALUES('663971e3168e5f2396910bc0e','{"agent":"clerk","conversation":"chat","input":"Case turn-2.","key":"turn-2","user":"u1"}','clerk','493402c2129363af','','','u1','turn-2','chat','{}','Case turn-2.',1,NULL,NULL,'663971e3168e5f2396910bc0e',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S2].',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,888,13,914000000,3.03538299999672744888e-02,'2026-12-27 05:49:18.030166','2026-12-27 05:49:18.059039','2026-12-27 05:49:18.100697');
INSERT INTO "runward_runs" VALUES('663971e3336247fca91e063f4','{"agent":"clerk","conversation":"chat","input":"Case turn-3.","key":"turn-3","user":"u1"}','clerk','493402c2129363af','','','u1','turn-3','chat','{}','Case turn-3.',1,NULL,NULL,'663971e3336247fca91e063f4',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,1,452,5,462000000,1.25538799999276307062e-02,'2026-12-27 05:49:18.148283','2026-12-27 05:49:18.166419',NULL);
INSERT INTO "runward_runs" VALUES('663971e34405788604e733f24','{"agent":"clerk","input":"Case done-with-a-write.","key":"done-with-a-write"}','clerk','493402c2129363af','','',NULL,'done-with-a-write',NULL,'{}','Case done-with-a-write.',1,NULL,NULL,'663971e34405788604e733f24',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,1,0,100,20,140000000,5.65569399998366861836e-03,'2026-12-27 05:49:18.216409','2026-12-27 05:49:18.280092','2026-12-27 05:49:18.290306');
INSERT INTO "runward_runs" VALUES('663971e35f9f1210e2628c932','{"agent":"strict","input":"Case refused-with-a-write.","key":"refused-with-a-write"}','strict','8170a039feb3fac1','','',NULL,'refused-with-a-write',NULL,'{}','Case refused-with-a-write.',1,NULL,NULL,'663971e35f9f1210e2628c932',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,3,2,1030,32,1094000000,2.19623570000067047658e-02,'2026-12-27 05:49:18.329565','2026-12-27 05:49:18.387507',NULL);
INSERT INTO "runward_runs" VALUES('663971e3a5ed79584cfa3ad95','{"agent":"clerk","budget":{"rounds":2},"input":"Case stopped.","key":"stopped"}','clerk','493402c2129363af','','',NULL,'stopped',NULL,'{}','Case stopped.',1,NULL,NULL,'663971e3a5ed79584cfa3ad95',0,NULL,NULL,0,NULL,NULL,'stopped','budget_rounds','The run has used its 2 rounds. `runward retry` goes on with a fresh budget; for later runs, raise policy.budget.rounds.','Handled.',1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,2,1,590,4,598000000,1.85907989999805067782e-02,'2026-12-27 05:49:18.617417','2026-12-27 05:49:18.696646','2026-12-27 05:49:18.723059');
INSERT INTO "runward_runs" VALUES('663971e3c0a34bb57cbe3aabb','{"agent":"strict","input":"Case refused.","key":"refused"}','strict','8170a039feb3fac1','','',NULL,'refused',NULL,'{}','Case refused.',1,NULL,NULL,'663971e3c0a34bb57cbe3aabb',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,3,2,1294,19,1332000000,2.1300515000007180788e-02,'2026-12-27 05:49:18.726812','2026-12-27 05:49:18.803414',NULL);
INSERT INTO "runward_runs" VALUES('663971e3ec8ef6ec9b40c3010','{"agent":"changing","input":"Case refused-by-old-checks.","key":"refused-by-old-checks"}','changing','b343a8eeeb377f1f','','',NULL,'refused-by-old-checks',NULL,'{}','Case refused-by-old-checks.',1,NULL,NULL,'663971e3ec8ef6ec9b40c3010',0,NULL,NULL,0,NULL,NULL,'waiting','approval',NULL,NULL,1,'["",""]',0.0,1,NULL,NULL,0,0,0,0,3,2,1305,19,1343000000,2.07415360000595683231e-02,'2026-12-27 05:49:18.906741','2026-12-27 05:49:19.013805',NULL);
INSERT INTO "runward_runs" VALUES('663971e429933c145dc1b1b6f','{"agent":"clerk","input":"Case row-ended.","key":"row-ended"}','clerk','493402c2129363af','','rows',NULL,'row-ended',NULL,'{}','Case row-ended.',1,NULL,NULL,'663971e429933c145dc1b1b6f',0,NULL,NULL,0,NULL,NULL,'succeeded',NULL,NULL,'It ships on Monday [S1].',1,'["","rows"]',0.0,1,NULL,NULL,0,0,901,914000000,2,1,796,13,822000000,2.7364413999976022751e-02,'2026-12-27 05:49:19.156696','2026-12-27 05:49:19.237115','2026-12-27 05:49:19.278716');
INSERT INTO "runward_runs" VALUES('663971e4299f416e6d9ae1784','{"agent":"clerk","input":"Case row-started.","key":"row-started"}','clerk','493402c2129363af','','rows',NULL,'row-started',NULL,'{}','Case row-started.',1,NULL,NULL,'663971e4299f416e6d9ae1784',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["","rows"]',0.0,1,'vm:2203:f6f68f',1.79835056527402305606e+09,0,0,901,914000000,1,1,931,4103,9137000000,2.55339469998716595e-02,'2026-12-27 05:49:19.156774','2026-12-27 05:49:19.237123',NULL);
INSERT INTO "runward_runs" VALUES('663971e4499ceaccdcefe94ea','{"agent":"clerk","input":"Case model-started.","key":"model-started","tenant":"acme"}','clerk','493402c2129363af','acme','',NULL,'model-started',NULL,'{}','Case model-started.',1,NULL,NULL,'663971e4499ceaccdcefe94ea',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["acme",""]',0.0,1,'vm:2203:f6f68f',1.79835056541658425328e+09,0,0,901,914000000,1,1,933,4103,9139000000,5.07800689999839960364e-02,'2026-12-27 05:49:19.287887','2026-12-27 05:49:19.346103',NULL);
INSERT INTO "runward_runs" VALUES('663971e44ae378a2852a49261','{"agent":"clerk","input":"Case write-started.","key":"write-started"}','clerk','493402c2129363af','','',NULL,'write-started',NULL,'{}','Case write-started.',1,NULL,NULL,'663971e44ae378a2852a49261',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:2203:f6f68f',1.7983505653914980888e+09,0,0,0,0,1,1,361,2,365000000,3.35764679999783766106e-02,'2026-12-27 05:49:19.293132','2026-12-27 05:49:19.340858',NULL);
INSERT INTO "runward_runs" VALUES('663971e44b52616d022f6a2f4','{"agent":"clerk","input":"Case idempotent-started.","key":"idempotent-started"}','clerk','493402c2129363af','','',NULL,'idempotent-started',NULL,'{}','Case idempotent-started.',1,NULL,NULL,'663971e44b52616d022f6a2f4',0,NULL,NULL,0,NULL,NULL,'running',NULL,NULL,NULL,1,'["",""]',0.0,1,'vm:2203:f6f68f',1.79835056538456130028e+09,0,0,0,0,1,1,362,3,368000000,1.67351939999207388609e-02,'2026-12-27 05:49:19.295207','2026-12-27 05:49:19.340866',NULL);
INSERT INTO "runward_runs" VALUES('663971e44c8142cf9045c5c20','{"agent":"patient","input":"Case throttled.","key":"throttled"}','patient','967ea5e4588d0558','','',NULL,'throttled',NULL,'{}','Case throttled.',1,NULL,NULL,'663971e44c8142cf9045c5c20',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',1.79835057942169189446e+09,1,NULL,NULL,0,0,0,0,1,1,359,7,373000000,4.25441160000445961486e-02,'2026-12-27 05:49:19.299681','2026-12-27 05:49:19.340870',NULL);
INSERT INTO "runward_runs" VALUES('663971e47a8c98fdbaf3fff67','{"agent":"clerk","input":"Case queued.","key":"queued"}','clerk','493402c2129363af','','',NULL,'queued',NULL,'{}','Case queued.',1,NULL,NULL,'663971e47a8c98fdbaf3fff67',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["",""]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:49:19.488295',NULL,NULL);
INSERT INTO "runward_runs" VALUES('663971e481e980e511596ea58','{"agent":"clerk","input":"Case row-queued.","key":"row-queued"}','clerk','493402c2129363af','','rows',NULL,'row-queued',NULL,'{}','Case row-queued.',1,NULL,NULL,'663971e481e980e511596ea58',0,NULL,NULL,0,NULL,NULL,'queued',NULL,NULL,NULL,1,'["","rows"]',0.0,0,NULL,NULL,0,0,0,0,0,0,0,0,0,0.0,'2026-12-27 05:49:19.518400',NULL,NULL);
CREATE TABLE runward_schedules (
	name VARCHAR NOT NULL, 
	seen_until DATETIME NOT NULL, 
	PRIMARY KEY (name)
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
	content_sha256 VARCHAR NOT NULL, 
	PRIMARY KEY (run_id, source), 
	FOREIGN KEY(run_id) REFERENCES runward_runs (id) ON DELETE CASCADE
);
INSERT INTO "runward_sources" VALUES('663971e00ed55ebbeb92b2ada','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e2c376178c4a3bd2005','S1',4,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e2fa8f426713defe0f9','S1',3,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e3168e5f2396910bc0e','S1',1,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e3168e5f2396910bc0e','S2',4,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892');
INSERT INTO "runward_sources" VALUES('663971e3336247fca91e063f4','S1',1,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e3336247fca91e063f4','S2',2,NULL,NULL,NULL,NULL,0,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892');
INSERT INTO "runward_sources" VALUES('663971e35f9f1210e2628c932','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e3a5ed79584cfa3ad95','S1',2,NULL,NULL,NULL,NULL,0,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51');
INSERT INTO "runward_sources" VALUES('663971e3c0a34bb57cbe3aabb','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e3ec8ef6ec9b40c3010','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e429933c145dc1b1b6f','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e4299f416e6d9ae1784','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e44c8142cf9045c5c20','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
INSERT INTO "runward_sources" VALUES('663971e4499ceaccdcefe94ea','S1',2,NULL,NULL,NULL,NULL,0,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b');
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
INSERT INTO "runward_steps" VALUES('663971e00ed55ebbeb92b2ada',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'30fe40b93eecc8e36debf7ced525251a4f32376332336db6c875bc61b0d50d6e',NULL,0,'{}',358,0,7,0,0,1.0,2.0,372000000,'2026-12-27 05:49:16.595637',105,0,0);
INSERT INTO "runward_steps" VALUES('663971e00ed55ebbeb92b2ada',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:16.701268',7,0,0);
INSERT INTO "runward_steps" VALUES('663971e00ed55ebbeb92b2ada',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'8820b1c39a0056f297a46aa707ec12b9886332dffa9c64cef825a29408fb2f8e',NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2026-12-27 05:49:16.713765',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e00ed55ebbeb92b2ada',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:16.718941',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e221226bb98d3bb70d5',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'0416eef1f02c97bb67087d0ef92214f838a398571cab74282b600f40c60d8768',NULL,0,'{}',359,0,5,0,0,1.0,2.0,369000000,'2026-12-27 05:49:17.086726',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e221226bb98d3bb70d5',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.091997',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e23cacc7d350d324781',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'eb8910055bb51a4f5ed36d08ccc06b14bc9fad761b61f197c01ec0087ed703ce',NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2026-12-27 05:49:17.187829',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e23cacc7d350d324781',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.193211',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e23cacc7d350d324781',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.193316',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2572e3f76ef53b8e22',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'2a648c37b9da8167a89dd055923d458686e84663e32299e60e9e434e5a102ec5',NULL,0,'{}',362,0,10,0,0,1.0,2.0,382000000,'2026-12-27 05:49:17.297113',3,0,0);
INSERT INTO "runward_steps" VALUES('663971e2572e3f76ef53b8e22',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.301022',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2572e3f76ef53b8e22',3,1,2,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.301105',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2668bf2e7355e71229',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'ba25bffb7c685ec160eef4979375d115ab86024397beea6d5240c1367b9a171e',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2026-12-27 05:49:17.322661',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e2668bf2e7355e71229',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.329710',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2668bf2e7355e71229',3,1,2,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.329828',8,0,0);
INSERT INTO "runward_steps" VALUES('663971e27084c46e7c506be4e',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'03a92f4e6b686debf0986004fd114335d449d31ad53abe63a8b8acb6006fd26e',NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2026-12-27 05:49:17.405900',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e27084c46e7c506be4e',2,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.410262',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e27084c46e7c506be4e',3,1,2,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.411264',8,0,0);
INSERT INTO "runward_steps" VALUES('663971e28bafc701816ecc626',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'9924dd8e55bad06c45275fd8342f681ab0153918afbf31775a3af652f2b06b3c',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2026-12-27 05:49:17.516125',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e28bafc701816ecc626',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.522555',7,0,0);
INSERT INTO "runward_steps" VALUES('663971e2a76e3a0a708bcb4b0',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'59b9fb9c2d88c4f0d2e11091c610576cf41e53ba24f475846e61e2fd39dbb055',NULL,0,'{}',362,0,2,0,0,1.0,2.0,366000000,'2026-12-27 05:49:17.626047',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e2a76e3a0a708bcb4b0',2,1,1,0,1,'tool','pay',NULL,'write','unknown','{}',NULL,'80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93',NULL,0,'{"fingerprint":"a6b12f8d16e954dbb78e09c0"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.630007',8,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',1,0,0,1,1,'model','router','route',NULL,'ok','{"tools":[],"max_output_tokens":2048}',NULL,'77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d',NULL,0,'{}',92,0,2,0,0,1.0,2.0,96000000,'2026-12-27 05:49:17.734296',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',2,0,0,2,1,'route','clerk','model',NULL,'ok','null',NULL,'c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907',NULL,1,'{}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.741480',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'f245290be1ce4ddbe40a1759d5f693321010ca438b33cdc67b54b0417bc4f43f',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2026-12-27 05:49:17.747215',3,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.750873',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'3c51140eb46bacb3db1b0c9152e4c5cbb63ab295e4e9ebc9ec6bbde4af6bbe8e',NULL,0,'{}',435,0,5,0,0,1.0,2.0,445000000,'2026-12-27 05:49:17.762118',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e2c376178c4a3bd2005',6,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.766544',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2df81e7588cea0ee9c',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2026-12-27 05:49:17.844069',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2df81e7588cea0ee9c',2,1,0,1,1,'model','auditor','audit',NULL,'ok','{"tools":[],"max_output_tokens":2048}',NULL,'f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe',NULL,0,'{}',176,0,16,0,0,1.0,2.0,208000000,'2026-12-27 05:49:17.854263',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2df81e7588cea0ee9c',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'e0064b9b635b81ec3ca236bdbe9f19ca9ad208a258ce5daefe9c02943a4669dd',NULL,0,'{}',411,0,5,0,0,1.0,2.0,421000000,'2026-12-27 05:49:17.863682',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e2df81e7588cea0ee9c',4,2,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.869547',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e2fa8f426713defe0f9',1,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,'4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945',NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.953841',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e2fa8f426713defe0f9',2,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'cbc0f4e6ac787c605dd500793e8ad38848fcd9e98c7518ff72e4e75565817b33',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2026-12-27 05:49:17.958111',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2fa8f426713defe0f9',3,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.963524',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e2fa8f426713defe0f9',4,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8',NULL,0,'{}',435,0,6,0,0,1.0,2.0,447000000,'2026-12-27 05:49:17.971796',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e3168e5f2396910bc0e',1,0,1,0,1,'tool','find_order','earlier_turn',NULL,'ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,1,'{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.963524',NULL,0,1);
INSERT INTO "runward_steps" VALUES('663971e3168e5f2396910bc0e',2,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,'916b78abb4bfc3b36da08773cddcf37ea6cea7e92703f2d3f5d4d297722f501b',NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.064931',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e3168e5f2396910bc0e',3,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'0ff0198f491c91cd23d9e2e2a285afba1167827c77f05facb9ba3f8953ad4a7d',NULL,0,'{}',406,0,7,0,0,1.0,2.0,420000000,'2026-12-27 05:49:18.069081',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e3168e5f2396910bc0e',4,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,0,'{"fingerprint":"01570e59f1679df7f626e703"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.075343',10,0,0);
INSERT INTO "runward_steps" VALUES('663971e3168e5f2396910bc0e',5,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed',NULL,0,'{}',482,0,6,0,0,1.0,2.0,494000000,'2026-12-27 05:49:18.091172',8,0,0);
INSERT INTO "runward_steps" VALUES('663971e3336247fca91e063f4',1,0,1,0,1,'tool','find_order','earlier_turn',NULL,'ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,1,'{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:17.963524',NULL,0,1);
INSERT INTO "runward_steps" VALUES('663971e3336247fca91e063f4',2,0,2,0,1,'tool','find_order','earlier_turn',NULL,'ok','{"order_id":"B2"}',NULL,'8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892',NULL,1,'{"origin":{"title":null,"url":null,"final_url":null,"parents":[]},"computed":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.075343',NULL,0,1);
INSERT INTO "runward_steps" VALUES('663971e3336247fca91e063f4',3,0,0,0,1,'conversation','earlier_turns',NULL,NULL,'ok','null',NULL,'2424ff2b3329a4275977767c81110c4b54a24380fbeb06141a927c9c81927b16',NULL,0,'{"inherits_taint":false}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.175813',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e3336247fca91e063f4',4,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'7600eb6282076cf2eee5bfedecbddcc862c680f906943c8dceeb90912def2a53',NULL,0,'{}',452,0,5,0,0,1.0,2.0,462000000,'2026-12-27 05:49:18.181637',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e3336247fca91e063f4',5,1,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.186298',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e34405788604e733f24',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518',NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2026-12-27 05:49:18.284181',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e35f9f1210e2628c932',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'29242186b2ff75baa2c7c808184a8042a33d3f1782e0c8ed05fe18e7646b4e64',NULL,0,'{}',362,0,7,0,0,1.0,2.0,376000000,'2026-12-27 05:49:18.397437',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e35f9f1210e2628c932',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.403117',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e35f9f1210e2628c932',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238',NULL,0,'{}',100,0,20,0,0,1.0,2.0,140000000,'2026-12-27 05:49:18.412475',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e35f9f1210e2628c932',4,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'ff48a7b5cd6e1d9b32d6c893c6e7e31745cbe7413d6f2314542e06e6e7c359f7',NULL,0,'{}',568,0,5,0,0,1.0,2.0,578000000,'2026-12-27 05:49:18.575362',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e35f9f1210e2628c932',5,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":20}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"52005fb6036483ae24291867"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.580699',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e3a5ed79584cfa3ad95',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'a70f0124103604fc9b99b08dbe675047cbe41607ddbf0ea56334e98ef854dbed',NULL,0,'{}',359,0,2,0,0,1.0,2.0,363000000,'2026-12-27 05:49:18.699944',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e3a5ed79584cfa3ad95',2,1,1,0,1,'tool','notify',NULL,'write','ok','{}',NULL,'effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51',NULL,0,'{"fingerprint":"1470180e30e96ffb2949292f"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.706428',7,0,0);
INSERT INTO "runward_steps" VALUES('663971e3a5ed79584cfa3ad95',3,2,0,0,1,'model','default','best_answer',NULL,'ok','{"tools":[],"max_output_tokens":4096}',NULL,'4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a',NULL,0,'{"limit":["budget","deny","budget_rounds","The run has used its 2 rounds."]}',231,0,2,0,0,1.0,2.0,235000000,'2026-12-27 05:49:18.718244',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e3c0a34bb57cbe3aabb',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'e40a41967ec1ccb760b5b0f0b98c758af54d1eec2f0ff37236b8cfdf37cae303',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2026-12-27 05:49:18.807875',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e3c0a34bb57cbe3aabb',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.812518',6,0,0);
INSERT INTO "runward_steps" VALUES('663971e3c0a34bb57cbe3aabb',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65',NULL,0,'{}',435,0,7,0,0,1.0,2.0,449000000,'2026-12-27 05:49:18.822466',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e3c0a34bb57cbe3aabb',4,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'f7da129c394b90994724b12a7d2e7a9016c90e3a136786556d7423d6bc9afaec',NULL,0,'{}',500,0,5,0,0,1.0,2.0,510000000,'2026-12-27 05:49:18.830480',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e3c0a34bb57cbe3aabb',5,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:18.835619',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e3ec8ef6ec9b40c3010',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'9d9fa7d48a325e5c19e118eb2d756df82ba7b90677042f39d7307f3aca59b135',NULL,0,'{}',363,0,7,0,0,1.0,2.0,377000000,'2026-12-27 05:49:19.019716',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e3ec8ef6ec9b40c3010',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.025078',3,0,0);
INSERT INTO "runward_steps" VALUES('663971e3ec8ef6ec9b40c3010',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65',NULL,0,'{}',439,0,7,0,0,1.0,2.0,453000000,'2026-12-27 05:49:19.034989',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e3ec8ef6ec9b40c3010',4,3,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'8c2c5df28096ed4851cd7e32d9046aa54d2b1cd5c3bc9e33ea2cc54d8ed145a1',NULL,0,'{}',503,0,5,0,0,1.0,2.0,513000000,'2026-12-27 05:49:19.044755',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e3ec8ef6ec9b40c3010',5,3,1,0,1,'tool','refund',NULL,'write','held','{"amount":10}',NULL,'a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0',NULL,0,'{"fingerprint":"cea3523204e4e67e199d5576"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.049990',0,0,0);
INSERT INTO "runward_steps" VALUES('663971e429933c145dc1b1b6f',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'95498d242579ec012bcdd62b771fcdee21273d53a70d382dd905f85fa6fa541e',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2026-12-27 05:49:19.248168',7,0,0);
INSERT INTO "runward_steps" VALUES('663971e4299f416e6d9ae1784',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'236a1f5773ccb3651fee36bbf5cbc7841a11454190c6cbb86c2729697c17cf2e',NULL,0,'{}',360,0,7,0,0,1.0,2.0,374000000,'2026-12-27 05:49:19.248589',11,0,0);
INSERT INTO "runward_steps" VALUES('663971e429933c145dc1b1b6f',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.255847',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e4299f416e6d9ae1784',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.259764',5,0,0);
INSERT INTO "runward_steps" VALUES('663971e429933c145dc1b1b6f',3,2,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8',NULL,0,'{}',436,0,6,0,0,1.0,2.0,448000000,'2026-12-27 05:49:19.270925',4,0,0);
INSERT INTO "runward_steps" VALUES('663971e4299f416e6d9ae1784',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',571,0,4096,0,1,1.0,2.0,8763000000,'2026-12-27 05:49:19.272643',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e44ae378a2852a49261',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'d7513f6835e4656119ea763765b487685c887be6b10bc46771a7ee5dc89bc956',NULL,0,'{}',361,0,2,0,0,1.0,2.0,365000000,'2026-12-27 05:49:19.355184',21,0,0);
INSERT INTO "runward_steps" VALUES('663971e44b52616d022f6a2f4',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'3a403c1638513607a1d1086bacd3cf488393ca63534a52670f8ee0ddb7bd68a8',NULL,0,'{}',362,0,3,0,0,1.0,2.0,368000000,'2026-12-27 05:49:19.355388',14,0,0);
INSERT INTO "runward_steps" VALUES('663971e44c8142cf9045c5c20',1,1,0,0,1,'model','busy','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'0c27fed80149513df47e11969ec8cf66052fb7a101a8ab454ab57987e96aa032',NULL,0,'{}',359,0,7,0,0,1.0,2.0,373000000,'2026-12-27 05:49:19.367711',15,0,0);
INSERT INTO "runward_steps" VALUES('663971e4499ceaccdcefe94ea',1,1,0,0,1,'model','default','loop',NULL,'ok','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'2bd5afefe3e5b11c398c6e40d883ea2589b3a6ef38a706d6755d13b7b8fd4769',NULL,0,'{}',361,0,7,0,0,1.0,2.0,375000000,'2026-12-27 05:49:19.369171',24,0,0);
INSERT INTO "runward_steps" VALUES('663971e44b52616d022f6a2f4',2,1,1,0,1,'tool','reserve',NULL,'idempotent','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"e7724b0d3b35a4b52edd4138"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.370102',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e44ae378a2852a49261',2,1,1,0,1,'tool','ship',NULL,'write','started','{}',NULL,NULL,NULL,0,'{"fingerprint":"ab9affcde55d86ff32e13d78"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.376924',NULL,0,0);
INSERT INTO "runward_steps" VALUES('663971e44c8142cf9045c5c20',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.383206',12,0,0);
INSERT INTO "runward_steps" VALUES('663971e4499ceaccdcefe94ea',2,1,1,0,1,'tool','find_order',NULL,'read','ok','{"order_id":"A1"}',NULL,'2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b',NULL,0,'{"fingerprint":"8df51ab54afd254fa8203246"}',0,0,0,0,0,NULL,NULL,0,'2026-12-27 05:49:19.393154',12,0,0);
INSERT INTO "runward_steps" VALUES('663971e44c8142cf9045c5c20',3,2,0,0,1,'model','busy','loop',NULL,'error','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,'71759fe442fb06132a62afe61e183b231b59953851f9c5b08c88953863038cbd',NULL,0,'{"failure":{"endpoint":"busy","kind":"throttled","retry_at":1798350579.4198136}}',0,0,0,0,0,1.0,2.0,0,'2026-12-27 05:49:19.407264',13,0,0);
INSERT INTO "runward_steps" VALUES('663971e4499ceaccdcefe94ea',3,2,0,0,1,'model','default','loop',NULL,'started','{"tools":["find_order","refund","notify","pay","ship","reserve"],"max_output_tokens":4096}',NULL,NULL,NULL,0,'{}',572,0,4096,0,1,1.0,2.0,8764000000,'2026-12-27 05:49:19.415933',NULL,0,0);
CREATE TABLE runward_texts (
	sha256 VARCHAR NOT NULL, 
	content VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "runward_texts" VALUES('30fe40b93eecc8e36debf7ced525251a4f32376332336db6c875bc61b0d50d6e','{"text":"","calls":[{"id":"call_be618be8edbc2d63ee43","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2b6955605a711e2532f8a0a539d0fa8d132624d51b355335ee8998e98a5f6f8b','{"order_id":"A1","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('8820b1c39a0056f297a46aa707ec12b9886332dffa9c64cef825a29408fb2f8e','{"text":"","calls":[{"id":"call_be618be8843af2b48eeb","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('a42a277633b8e8bf4a85a80d6661f1c03c09d45b7dbd79d51f1c60870f5bbdc0','{"error":"write","message":"This call changes something."}');
INSERT INTO "runward_texts" VALUES('0416eef1f02c97bb67087d0ef92214f838a398571cab74282b600f40c60d8768','{"text":"","calls":[{"id":"call_be618be8f915120eeb66","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('eb8910055bb51a4f5ed36d08ccc06b14bc9fad761b61f197c01ec0087ed703ce','{"text":"","calls":[{"id":"call_be618be8668acf12653c","name":"refund","arguments":{"amount":10}},{"id":"call_be618be8e30bbc256377","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2a648c37b9da8167a89dd055923d458686e84663e32299e60e9e434e5a102ec5','{"text":"","calls":[{"id":"call_be618be868020bfac8bb","name":"refund","arguments":{"amount":10}},{"id":"call_be618be8f0b656da7e4d","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('ba25bffb7c685ec160eef4979375d115ab86024397beea6d5240c1367b9a171e','{"text":"","calls":[{"id":"call_be618be8d658d935fe50","name":"refund","arguments":{"amount":10}},{"id":"call_be618be8d2bfbe1451d2","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('effcdf294d17f65aa2fae6df0c7cb5bcdf4a18f240bedaf2446395688a580f51','{"notified":true}');
INSERT INTO "runward_texts" VALUES('03a92f4e6b686debf0986004fd114335d449d31ad53abe63a8b8acb6006fd26e','{"text":"","calls":[{"id":"call_be618be8d60bf377b909","name":"refund","arguments":{"amount":10}},{"id":"call_be618be830c989ad623a","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('9924dd8e55bad06c45275fd8342f681ab0153918afbf31775a3af652f2b06b3c','{"text":"","calls":[{"id":"call_be618be875771169dcd8","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('80506d5d95a5d98df109e00ec0ea261419dd09f26a9b84203db676f345b5fc93','{"error":"tool_failed","message":"TimeoutError: "}');
INSERT INTO "runward_texts" VALUES('59b9fb9c2d88c4f0d2e11091c610576cf41e53ba24f475846e61e2fd39dbb055','{"text":"","calls":[{"id":"call_be618be8a6903f597ee4","name":"pay","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('77afaa79a11ff03c511e3cfddbe1a12efcfe03822e48fba064c7fa257671a64d','{"text":"clerk","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('c40dc72b0228e5850d8b173ff861a48acfb4a15b37b2849cbb6584bbadbc7907','clerk');
INSERT INTO "runward_texts" VALUES('f245290be1ce4ddbe40a1759d5f693321010ca438b33cdc67b54b0417bc4f43f','{"text":"","calls":[{"id":"call_be618be811546becb783","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3c51140eb46bacb3db1b0c9152e4c5cbb63ab295e4e9ebc9ec6bbde4af6bbe8e','{"text":"","calls":[{"id":"call_be618be89b560f63850e","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3356edc48daee1742b6fd3bd5efc270077691736fa6f956aaa6b57a24b37012f','{"text":"A draft.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f22686cf5bd91c14a4b630a4c8aa8ae0e9b10bf447ecbef62393ef5ef6c08afe','{"text":"{\"verdict\": \"revise\", \"findings\": [\"Make the refund first.\"]}","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('e0064b9b635b81ec3ca236bdbe9f19ca9ad208a258ce5daefe9c02943a4669dd','{"text":"","calls":[{"id":"call_be618be8ddab0b4313fa","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945','[]');
INSERT INTO "runward_texts" VALUES('cbc0f4e6ac787c605dd500793e8ad38848fcd9e98c7518ff72e4e75565817b33','{"text":"","calls":[{"id":"call_be618be897e366a6466d","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('6581bbf876a4b8fa86ad6d7aaa8fc5e3299893ef3452046dd45d6f9419bea8d8','{"text":"It ships on Monday [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('916b78abb4bfc3b36da08773cddcf37ea6cea7e92703f2d3f5d4d297722f501b','[{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"sources":["S1"]}]');
INSERT INTO "runward_texts" VALUES('0ff0198f491c91cd23d9e2e2a285afba1167827c77f05facb9ba3f8953ad4a7d','{"text":"","calls":[{"id":"call_be618be8cf25a2d3dd65","name":"find_order","arguments":{"order_id":"B2"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('8c65b1fa23f79bc06b0917ddc372d27176a655ed25093bb16db0d7d2a94a9892','{"order_id":"B2","status":"It ships on Monday"}');
INSERT INTO "runward_texts" VALUES('ecf04439ac1602d59d6620be27fdf9b010b65aecaf630af10b833f94b60c90ed','{"text":"It ships on Monday [S2].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2424ff2b3329a4275977767c81110c4b54a24380fbeb06141a927c9c81927b16','[{"question":"Case turn-1.","answer":"It ships on Monday [S1].","route":null,"sources":["S1"]},{"question":"Case turn-2.","answer":"It ships on Monday [S2].","route":null,"sources":["S2"]}]');
INSERT INTO "runward_texts" VALUES('7600eb6282076cf2eee5bfedecbddcc862c680f906943c8dceeb90912def2a53','{"text":"","calls":[{"id":"call_be618be8f12afc1df3e6","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('de51a38a81115233ba6636a24c4feb40983f9ad7682f5492b12ce4b92fc78518','{"text":"Handled. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('29242186b2ff75baa2c7c808184a8042a33d3f1782e0c8ed05fe18e7646b4e64','{"text":"","calls":[{"id":"call_be618be82e12324c36ae","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('7d7e00e5c3090c3d1a7be2ed15f19728915c2a71f6a9bacdea631d4c3646d238','{"text":"It costs 999 dollars [S1]. TASK_DONE","calls":[{"id":"call_1","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('ff48a7b5cd6e1d9b32d6c893c6e7e31745cbe7413d6f2314542e06e6e7c359f7','{"text":"","calls":[{"id":"call_be618be89b7cb4752e51","name":"refund","arguments":{"amount":20}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('a70f0124103604fc9b99b08dbe675047cbe41607ddbf0ea56334e98ef854dbed','{"text":"","calls":[{"id":"call_be618be86083065e9395","name":"notify","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('4d8f1e88835ed6b43273a78308dcf66b86cc7e761cbc4a07981851a5a841071a','{"text":"Handled.","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('e40a41967ec1ccb760b5b0f0b98c758af54d1eec2f0ff37236b8cfdf37cae303','{"text":"","calls":[{"id":"call_be618be8677cde221047","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('504931d46975850f199096bb2498ae853389aae577355b89f3379f8852e79a65','{"text":"It costs 999 dollars [S1].","calls":[],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('f7da129c394b90994724b12a7d2e7a9016c90e3a136786556d7423d6bc9afaec','{"text":"","calls":[{"id":"call_be618be8b3fca1026a43","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('9d9fa7d48a325e5c19e118eb2d756df82ba7b90677042f39d7307f3aca59b135','{"text":"","calls":[{"id":"call_be618be89f397f92c89b","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('8c2c5df28096ed4851cd7e32d9046aa54d2b1cd5c3bc9e33ea2cc54d8ed145a1','{"text":"","calls":[{"id":"call_be618be825b2bf0ce29c","name":"refund","arguments":{"amount":10}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('95498d242579ec012bcdd62b771fcdee21273d53a70d382dd905f85fa6fa541e','{"text":"","calls":[{"id":"call_be618be8feee7bc336cc","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('236a1f5773ccb3651fee36bbf5cbc7841a11454190c6cbb86c2729697c17cf2e','{"text":"","calls":[{"id":"call_be618be88d20d7e4ddb1","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('3a403c1638513607a1d1086bacd3cf488393ca63534a52670f8ee0ddb7bd68a8','{"text":"","calls":[{"id":"call_be618be8b24745ea50f4","name":"reserve","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('0c27fed80149513df47e11969ec8cf66052fb7a101a8ab454ab57987e96aa032','{"text":"","calls":[{"id":"call_be618be8b64bb195a0f2","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('d7513f6835e4656119ea763765b487685c887be6b10bc46771a7ee5dc89bc956','{"text":"","calls":[{"id":"call_be618be8b7b57829beb1","name":"ship","arguments":{}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('2bd5afefe3e5b11c398c6e40d883ea2589b3a6ef38a706d6755d13b7b8fd4769','{"text":"","calls":[{"id":"call_be618be88f9c9bd15ad2","name":"find_order","arguments":{"order_id":"A1"}}],"finish":"stop"}');
INSERT INTO "runward_texts" VALUES('71759fe442fb06132a62afe61e183b231b59953851f9c5b08c88953863038cbd','{"error":"throttled","message":"The model busy at http://127.0.0.1:36937/v1 is over its rate limit (HTTP 429: Slow down.). Set `limits` to what the account allows."}');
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
INSERT INTO "runward_version" VALUES('0001');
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
