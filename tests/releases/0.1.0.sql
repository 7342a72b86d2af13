BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(2,1,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(3,1,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(4,1,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(5,2,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(6,2,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(7,2,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(8,2,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(9,3,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(10,3,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(11,3,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(12,3,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(13,4,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(14,4,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(15,4,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(16,4,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(17,5,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(18,5,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(19,5,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(20,5,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(21,6,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(22,6,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(23,6,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(24,6,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(25,7,'add_blob','Can add blob');
INSERT INTO "auth_permission" VALUES(26,7,'change_blob','Can change blob');
INSERT INTO "auth_permission" VALUES(27,7,'delete_blob','Can delete blob');
INSERT INTO "auth_permission" VALUES(28,7,'view_blob','Can view blob');
INSERT INTO "auth_permission" VALUES(29,8,'add_content','Can add content');
INSERT INTO "auth_permission" VALUES(30,8,'change_content','Can change content');
INSERT INTO "auth_permission" VALUES(31,8,'delete_content','Can delete content');
INSERT INTO "auth_permission" VALUES(32,8,'view_content','Can view content');
INSERT INTO "auth_permission" VALUES(33,9,'add_entry','Can add journal entry');
INSERT INTO "auth_permission" VALUES(34,9,'change_entry','Can change journal entry');
INSERT INTO "auth_permission" VALUES(35,9,'delete_entry','Can delete journal entry');
INSERT INTO "auth_permission" VALUES(36,9,'view_entry','Can view journal entry');
INSERT INTO "auth_permission" VALUES(37,10,'add_event','Can add event');
INSERT INTO "auth_permission" VALUES(38,10,'change_event','Can change event');
INSERT INTO "auth_permission" VALUES(39,10,'delete_event','Can delete event');
INSERT INTO "auth_permission" VALUES(40,10,'view_event','Can view event');
INSERT INTO "auth_permission" VALUES(41,11,'add_expired','Can add expired');
INSERT INTO "auth_permission" VALUES(42,11,'change_expired','Can change expired');
INSERT INTO "auth_permission" VALUES(43,11,'delete_expired','Can delete expired');
INSERT INTO "auth_permission" VALUES(44,11,'view_expired','Can view expired');
INSERT INTO "auth_permission" VALUES(45,12,'add_label','Can add label');
INSERT INTO "auth_permission" VALUES(46,12,'change_label','Can change label');
INSERT INTO "auth_permission" VALUES(47,12,'delete_label','Can delete label');
INSERT INTO "auth_permission" VALUES(48,12,'view_label','Can view label');
INSERT INTO "auth_permission" VALUES(49,13,'add_mailbox','Can add mailbox');
INSERT INTO "auth_permission" VALUES(50,13,'change_mailbox','Can change mailbox');
INSERT INTO "auth_permission" VALUES(51,13,'delete_mailbox','Can delete mailbox');
INSERT INTO "auth_permission" VALUES(52,13,'view_mailbox','Can view mailbox');
INSERT INTO "auth_permission" VALUES(53,14,'add_template','Can add template');
INSERT INTO "auth_permission" VALUES(54,14,'change_template','Can change template');
INSERT INTO "auth_permission" VALUES(55,14,'delete_template','Can delete template');
INSERT INTO "auth_permission" VALUES(56,14,'view_template','Can view template');
INSERT INTO "auth_permission" VALUES(57,15,'add_todolist','Can add to-do list');
INSERT INTO "auth_permission" VALUES(58,15,'change_todolist','Can change to-do list');
INSERT INTO "auth_permission" VALUES(59,15,'delete_todolist','Can delete to-do list');
INSERT INTO "auth_permission" VALUES(60,15,'view_todolist','Can view to-do list');
INSERT INTO "auth_permission" VALUES(61,16,'add_file','Can add file');
INSERT INTO "auth_permission" VALUES(62,16,'change_file','Can change file');
INSERT INTO "auth_permission" VALUES(63,16,'delete_file','Can delete file');
INSERT INTO "auth_permission" VALUES(64,16,'view_file','Can view file');
INSERT INTO "auth_permission" VALUES(65,17,'add_labelling','Can add labelling');
INSERT INTO "auth_permission" VALUES(66,17,'change_labelling','Can change labelling');
INSERT INTO "auth_permission" VALUES(67,17,'delete_labelling','Can delete labelling');
INSERT INTO "auth_permission" VALUES(68,17,'view_labelling','Can view labelling');
INSERT INTO "auth_permission" VALUES(69,18,'add_knownsender','Can add known sender');
INSERT INTO "auth_permission" VALUES(70,18,'change_knownsender','Can change known sender');
INSERT INTO "auth_permission" VALUES(71,18,'delete_knownsender','Can delete known sender');
INSERT INTO "auth_permission" VALUES(72,18,'view_knownsender','Can view known sender');
INSERT INTO "auth_permission" VALUES(73,19,'add_identity','Can add identity');
INSERT INTO "auth_permission" VALUES(74,19,'change_identity','Can change identity');
INSERT INTO "auth_permission" VALUES(75,19,'delete_identity','Can delete identity');
INSERT INTO "auth_permission" VALUES(76,19,'view_identity','Can view identity');
INSERT INTO "auth_permission" VALUES(77,20,'add_forwardingaddress','Can add forwarding address');
INSERT INTO "auth_permission" VALUES(78,20,'change_forwardingaddress','Can change forwarding address');
INSERT INTO "auth_permission" VALUES(79,20,'delete_forwardingaddress','Can delete forwarding address');
INSERT INTO "auth_permission" VALUES(80,20,'view_forwardingaddress','Can view forwarding address');
INSERT INTO "auth_permission" VALUES(81,21,'add_folder','Can add folder');
INSERT INTO "auth_permission" VALUES(82,21,'change_folder','Can change folder');
INSERT INTO "auth_permission" VALUES(83,21,'delete_folder','Can delete folder');
INSERT INTO "auth_permission" VALUES(84,21,'view_folder','Can view folder');
INSERT INTO "auth_permission" VALUES(85,22,'add_delegate','Can add delegate');
INSERT INTO "auth_permission" VALUES(86,22,'change_delegate','Can change delegate');
INSERT INTO "auth_permission" VALUES(87,22,'delete_delegate','Can delete delegate');
INSERT INTO "auth_permission" VALUES(88,22,'view_delegate','Can view delegate');
INSERT INTO "auth_permission" VALUES(89,23,'add_contact','Can add contact');
INSERT INTO "auth_permission" VALUES(90,23,'change_contact','Can change contact');
INSERT INTO "auth_permission" VALUES(91,23,'delete_contact','Can delete contact');
INSERT INTO "auth_permission" VALUES(92,23,'view_contact','Can view contact');
INSERT INTO "auth_permission" VALUES(93,24,'add_message','Can add message');
INSERT INTO "auth_permission" VALUES(94,24,'change_message','Can change message');
INSERT INTO "auth_permission" VALUES(95,24,'delete_message','Can delete message');
INSERT INTO "auth_permission" VALUES(96,24,'view_message','Can view message');
INSERT INTO "auth_permission" VALUES(97,25,'add_messagetemplate','Can add message template');
INSERT INTO "auth_permission" VALUES(98,25,'change_messagetemplate','Can change message template');
INSERT INTO "auth_permission" VALUES(99,25,'delete_messagetemplate','Can delete message template');
INSERT INTO "auth_permission" VALUES(100,25,'view_messagetemplate','Can view message template');
INSERT INTO "auth_permission" VALUES(101,26,'add_outgoing','Can add sent letter');
INSERT INTO "auth_permission" VALUES(102,26,'change_outgoing','Can change sent letter');
INSERT INTO "auth_permission" VALUES(103,26,'delete_outgoing','Can delete sent letter');
INSERT INTO "auth_permission" VALUES(104,26,'view_outgoing','Can view sent letter');
INSERT INTO "auth_permission" VALUES(105,27,'add_quickstep','Can add quick step');
INSERT INTO "auth_permission" VALUES(106,27,'change_quickstep','Can change quick step');
INSERT INTO "auth_permission" VALUES(107,27,'delete_quickstep','Can delete quick step');
INSERT INTO "auth_permission" VALUES(108,27,'view_quickstep','Can view quick step');
INSERT INTO "auth_permission" VALUES(109,28,'add_responder','Can add automatic reply');
INSERT INTO "auth_permission" VALUES(110,28,'change_responder','Can change automatic reply');
INSERT INTO "auth_permission" VALUES(111,28,'delete_responder','Can delete automatic reply');
INSERT INTO "auth_permission" VALUES(112,28,'view_responder','Can view automatic reply');
INSERT INTO "auth_permission" VALUES(113,29,'add_rule','Can add rule');
INSERT INTO "auth_permission" VALUES(114,29,'change_rule','Can change rule');
INSERT INTO "auth_permission" VALUES(115,29,'delete_rule','Can delete rule');
INSERT INTO "auth_permission" VALUES(116,29,'view_rule','Can view rule');
INSERT INTO "auth_permission" VALUES(117,30,'add_searchfolder','Can add search folder');
INSERT INTO "auth_permission" VALUES(118,30,'change_searchfolder','Can change search folder');
INSERT INTO "auth_permission" VALUES(119,30,'delete_searchfolder','Can delete search folder');
INSERT INTO "auth_permission" VALUES(120,30,'view_searchfolder','Can view search folder');
INSERT INTO "auth_permission" VALUES(121,31,'add_server','Can add server');
INSERT INTO "auth_permission" VALUES(122,31,'change_server','Can change server');
INSERT INTO "auth_permission" VALUES(123,31,'delete_server','Can delete server');
INSERT INTO "auth_permission" VALUES(124,31,'view_server','Can view server');
INSERT INTO "auth_permission" VALUES(125,32,'add_episode','Can add episode');
INSERT INTO "auth_permission" VALUES(126,32,'change_episode','Can change episode');
INSERT INTO "auth_permission" VALUES(127,32,'delete_episode','Can delete episode');
INSERT INTO "auth_permission" VALUES(128,32,'view_episode','Can view episode');
INSERT INTO "auth_permission" VALUES(129,33,'add_todo','Can add to-do');
INSERT INTO "auth_permission" VALUES(130,33,'change_todo','Can change to-do');
INSERT INTO "auth_permission" VALUES(131,33,'delete_todo','Can delete to-do');
INSERT INTO "auth_permission" VALUES(132,33,'view_todo','Can view to-do');
INSERT INTO "auth_permission" VALUES(133,34,'add_origin','Can add origin');
INSERT INTO "auth_permission" VALUES(134,34,'change_origin','Can change origin');
INSERT INTO "auth_permission" VALUES(135,34,'delete_origin','Can delete origin');
INSERT INTO "auth_permission" VALUES(136,34,'view_origin','Can view origin');
INSERT INTO "auth_permission" VALUES(137,35,'add_score','Can add score');
INSERT INTO "auth_permission" VALUES(138,35,'change_score','Can change score');
INSERT INTO "auth_permission" VALUES(139,35,'delete_score','Can delete score');
INSERT INTO "auth_permission" VALUES(140,35,'view_score','Can view score');
INSERT INTO "auth_permission" VALUES(141,36,'add_logline','Can add log line');
INSERT INTO "auth_permission" VALUES(142,36,'change_logline','Can change log line');
INSERT INTO "auth_permission" VALUES(143,36,'delete_logline','Can delete log line');
INSERT INTO "auth_permission" VALUES(144,36,'view_logline','Can view log line');
INSERT INTO "auth_permission" VALUES(145,37,'add_openenvsession','Can add OpenEnv session');
INSERT INTO "auth_permission" VALUES(146,37,'change_openenvsession','Can change OpenEnv session');
INSERT INTO "auth_permission" VALUES(147,37,'delete_openenvsession','Can delete OpenEnv session');
INSERT INTO "auth_permission" VALUES(148,37,'view_openenvsession','Can view OpenEnv session');
INSERT INTO "auth_permission" VALUES(149,38,'add_view','Can add view');
INSERT INTO "auth_permission" VALUES(150,38,'change_view','Can change view');
INSERT INTO "auth_permission" VALUES(151,38,'delete_view','Can delete view');
INSERT INTO "auth_permission" VALUES(152,38,'view_view','Can view view');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'admin','logentry');
INSERT INTO "django_content_type" VALUES(2,'auth','permission');
INSERT INTO "django_content_type" VALUES(3,'auth','group');
INSERT INTO "django_content_type" VALUES(4,'auth','user');
INSERT INTO "django_content_type" VALUES(5,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(6,'sessions','session');
INSERT INTO "django_content_type" VALUES(7,'webmail','blob');
INSERT INTO "django_content_type" VALUES(8,'webmail','content');
INSERT INTO "django_content_type" VALUES(9,'webmail','entry');
INSERT INTO "django_content_type" VALUES(10,'webmail','event');
INSERT INTO "django_content_type" VALUES(11,'webmail','expired');
INSERT INTO "django_content_type" VALUES(12,'webmail','label');
INSERT INTO "django_content_type" VALUES(13,'webmail','mailbox');
INSERT INTO "django_content_type" VALUES(14,'webmail','template');
INSERT INTO "django_content_type" VALUES(15,'webmail','todolist');
INSERT INTO "django_content_type" VALUES(16,'webmail','file');
INSERT INTO "django_content_type" VALUES(17,'webmail','labelling');
INSERT INTO "django_content_type" VALUES(18,'webmail','knownsender');
INSERT INTO "django_content_type" VALUES(19,'webmail','identity');
INSERT INTO "django_content_type" VALUES(20,'webmail','forwardingaddress');
INSERT INTO "django_content_type" VALUES(21,'webmail','folder');
INSERT INTO "django_content_type" VALUES(22,'webmail','delegate');
INSERT INTO "django_content_type" VALUES(23,'webmail','contact');
INSERT INTO "django_content_type" VALUES(24,'webmail','message');
INSERT INTO "django_content_type" VALUES(25,'webmail','messagetemplate');
INSERT INTO "django_content_type" VALUES(26,'webmail','outgoing');
INSERT INTO "django_content_type" VALUES(27,'webmail','quickstep');
INSERT INTO "django_content_type" VALUES(28,'webmail','responder');
INSERT INTO "django_content_type" VALUES(29,'webmail','rule');
INSERT INTO "django_content_type" VALUES(30,'webmail','searchfolder');
INSERT INTO "django_content_type" VALUES(31,'webmail','server');
INSERT INTO "django_content_type" VALUES(32,'webmail','episode');
INSERT INTO "django_content_type" VALUES(33,'webmail','todo');
INSERT INTO "django_content_type" VALUES(34,'server','origin');
INSERT INTO "django_content_type" VALUES(35,'server','score');
INSERT INTO "django_content_type" VALUES(36,'server','logline');
INSERT INTO "django_content_type" VALUES(37,'server','openenvsession');
INSERT INTO "django_content_type" VALUES(38,'server','view');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 17:35:58.818705');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 17:35:58.878384');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 17:35:58.904137');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 17:35:58.943423');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 17:35:58.968646');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 17:35:59.044556');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 17:35:59.082060');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 17:35:59.118922');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 17:35:59.142805');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 17:35:59.168500');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 17:35:59.169359');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 17:35:59.192986');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 17:35:59.236357');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 17:35:59.265107');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 17:35:59.306098');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 17:35:59.343913');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 17:35:59.382332');
INSERT INTO "django_migrations" VALUES(18,'webmail','0001_initial','2026-12-25 17:35:59.854741');
INSERT INTO "django_migrations" VALUES(19,'server','0001_initial','2026-12-25 17:35:59.893738');
INSERT INTO "django_migrations" VALUES(20,'sessions','0001_initial','2026-12-25 17:35:59.899756');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "server_logline" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "text" text NOT NULL, "episode_id" bigint NOT NULL REFERENCES "webmail_episode" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "server_openenvsession" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(32) NOT NULL UNIQUE, "name" text NOT NULL, "task" text NOT NULL, "seed" bigint NOT NULL, "over_http" bool NOT NULL, "max_steps" integer unsigned NOT NULL CHECK ("max_steps" >= 0), "rewards" text NOT NULL CHECK ((JSON_VALID("rewards") OR "rewards" IS NULL)), "score" real NOT NULL, "done" bool NOT NULL, "used_at" datetime NOT NULL, "episode_id" bigint NULL UNIQUE REFERENCES "webmail_episode" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "server_origin" ("episode_id" bigint NOT NULL PRIMARY KEY REFERENCES "webmail_episode" ("id") DEFERRABLE INITIALLY DEFERRED, "key" varchar(64) NOT NULL UNIQUE, "run" text NOT NULL, "name" text NOT NULL);
CREATE TABLE "server_score" ("episode_id" bigint NOT NULL PRIMARY KEY REFERENCES "webmail_episode" ("id") DEFERRABLE INITIALLY DEFERRED, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "score" real NOT NULL, "success" bool NOT NULL);
INSERT INTO "server_score" VALUES(2,7,0.0,0);
INSERT INTO "server_score" VALUES(1,6,0.0,0);
CREATE TABLE "server_view" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "url" text NOT NULL, "episode_id" bigint NOT NULL REFERENCES "webmail_episode" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_blob" ("hash" varchar(64) NOT NULL PRIMARY KEY, "size" bigint NOT NULL, "gap_at" bigint NOT NULL, "stored_at" datetime NOT NULL, "kept_until" datetime NOT NULL, "data" BLOB NOT NULL);
INSERT INTO "webmail_blob" VALUES('352722f2f7e432fd95285e86260513a09c7f0785711a5c0c9bb0245447d260d0',175,0,'2026-12-25 17:36:03.184948','2026-12-25 18:06:03.184948',X'46726F6D3A20416E6E203C616E6E40636F72702E746573743E0A5375626A6563743A20466967757265730A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D620A0A2D2D620A0A486572652074686579206172652E0A2D2D620A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D666967757265732E6373760A0A312C320A2D2D622D2D0A');
INSERT INTO "webmail_blob" VALUES('17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0',3,0,'2026-12-25 17:36:03.184948','2026-12-25 18:06:03.184948',X'312C32');
INSERT INTO "webmail_blob" VALUES('f6cd868712c8c78541085141cfe67018dee9226da1ea39ea5ae64704d846d58e',381642,494,'2026-12-25 17:36:03.096772','2026-12-25 17:36:03.096756',X'255044462D312E340A312030206F626A0A3C3C202F54797065202F436174616C6F67202F5061676573203220302052203E3E0A656E646F626A0A322030206F626A0A3C3C202F54797065202F5061676573202F4B696473205B34203020525D202F436F756E742031203E3E0A656E646F626A0A332030206F626A0A3C3C202F54797065202F466F6E74202F53756274797065202F5479706531202F42617365466F6E74202F48656C766574696361202F456E636F64696E67202F57696E416E7369456E636F64696E67203E3E0A656E646F626A0A342030206F626A0A3C3C202F54797065202F50616765202F506172656E74203220302052202F4D65646961426F78205B30203020363132203739325D202F5265736F7572636573203C3C202F466F6E74203C3C202F4631203320302052203E3E203E3E202F436F6E74656E7473203520302052203E3E0A656E646F626A0A352030206F626A0A3C3C202F4C656E67746820313035203E3E0A73747265616D0A4254202F46312031382054662037322037343020546420323220544C2028436F62616C742073697465207375727665792920546A20313520544C20542A202F463120313120546620542A202850726570617265642062792041793F652044656D69722920546A2045540A656E6473747265616D0A656E646F626A0A0A787265660A3020360A303030303030303030302036353533352066200A30303030303030303039203030303030206E200A30303030303030303538203030303030206E200A30303030303030313135203030303030206E200A30303030303030323132203030303030206E200A30303030303030333338203030303030206E200A747261696C65720A3C3C202F53697A652036202F526F6F74203120302052203E3E0A7374617274787265660A303030303338313435320A2525454F460A');
CREATE TABLE "webmail_contact" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "email" text NOT NULL, "company" text NOT NULL, "title" text NOT NULL, "phone" text NOT NULL, "notes" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_contact" VALUES(-8589934591,'Abena Mensah','abena.mensah@montrealnord.test','Montréal Nord Ltd','Director','+1 206 555 0107','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934590,'Camila Ibáñez','camila.ibanez@ironbark.example','Ironbark Works','Executive Assistant','+1 617 555 0156','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934589,'Chidi Kamau','chidi.kamau@montrealnord.test','Montréal Nord Ltd','Director','+1 617 555 0135','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934588,'Conceição Simões','conceicao.simoes@copperleaf.example','Copperleaf Services','General Manager','+1 415 555 0149','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934587,'Elena Bianchi','elena.bianchi@copperleaf.example','Copperleaf Services','Senior Associate','+1 415 555 0182','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934586,'Farhan Raman','farhan.raman@copperleaf.example','Copperleaf Services','Senior Associate','+1 312 555 0184','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934585,'Hannah Pike','hannah.pike@montrealnord.test','Montréal Nord Ltd','Associate Director','+1 415 555 0152','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934584,'Katarína Petrović','katarina.petrovic@montrealnord.test','Montréal Nord Ltd','Associate Director','+1 415 555 0190','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934583,'Lian Tang','lian.tang@montrealnord.test','Montréal Nord Ltd','Project Manager','+1 312 555 0133','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934582,'Mei Liao','mei.liao@montrealnord.test','Montréal Nord Ltd','Project Manager','+1 202 555 0138','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934581,'Niccolò Bianchi','niccolo.bianchi@montrealnord.test','Montréal Nord Ltd','Programme Lead','+1 415 555 0148','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934580,'Seo-yeon Choi','seoyeon.choi@montrealnord.test','Montréal Nord Ltd','Director','+1 415 555 0194','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934579,'Seo-yeon Seo','seoyeon.seo@montrealnord.test','Montréal Nord Ltd','Regional Manager','+1 312 555 0140','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934578,'Thabo Diallo','thabo.diallo@ironbark.example','Ironbark Works','Executive Assistant','+1 202 555 0177','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934577,'Tomáš Dvořák','tomas.dvorak@ravensby.example','Ravensby Ltd','Chief of Staff','+1 617 555 0154','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934576,'Vikram Iyer','vikram.iyer@montrealnord.test','Montréal Nord Ltd','Coordinator','+1 206 555 0136','',-8589934560);
INSERT INTO "webmail_contact" VALUES(-8589934575,'Xinyi Zhang','xinyi.zhang@kestrelbay.example','Kestrel Bay GmbH','Team Lead','+1 312 555 0119','',-8589934560);
INSERT INTO "webmail_contact" VALUES(8589934593,'Abena Mensah','abena.mensah@montrealnord.test','Montréal Nord Ltd','Director','+1 206 555 0107','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934594,'Camila Ibáñez','camila.ibanez@ironbark.example','Ironbark Works','Executive Assistant','+1 617 555 0156','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934595,'Chidi Kamau','chidi.kamau@montrealnord.test','Montréal Nord Ltd','Director','+1 617 555 0135','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934596,'Conceição Simões','conceicao.simoes@copperleaf.example','Copperleaf Services','General Manager','+1 415 555 0149','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934597,'Elena Bianchi','elena.bianchi@copperleaf.example','Copperleaf Services','Senior Associate','+1 415 555 0182','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934598,'Farhan Raman','farhan.raman@copperleaf.example','Copperleaf Services','Senior Associate','+1 312 555 0184','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934599,'Hannah Pike','hannah.pike@montrealnord.test','Montréal Nord Ltd','Associate Director','+1 415 555 0152','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934600,'Katarína Petrović','katarina.petrovic@montrealnord.test','Montréal Nord Ltd','Associate Director','+1 415 555 0190','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934601,'Lian Tang','lian.tang@montrealnord.test','Montréal Nord Ltd','Project Manager','+1 312 555 0133','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934602,'Mei Liao','mei.liao@montrealnord.test','Montréal Nord Ltd','Project Manager','+1 202 555 0138','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934603,'Niccolò Bianchi','niccolo.bianchi@montrealnord.test','Montréal Nord Ltd','Programme Lead','+1 415 555 0148','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934604,'Seo-yeon Choi','seoyeon.choi@montrealnord.test','Montréal Nord Ltd','Director','+1 415 555 0194','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934605,'Seo-yeon Seo','seoyeon.seo@montrealnord.test','Montréal Nord Ltd','Regional Manager','+1 312 555 0140','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934606,'Thabo Diallo','thabo.diallo@ironbark.example','Ironbark Works','Executive Assistant','+1 202 555 0177','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934607,'Tomáš Dvořák','tomas.dvorak@ravensby.example','Ravensby Ltd','Chief of Staff','+1 617 555 0154','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934608,'Vikram Iyer','vikram.iyer@montrealnord.test','Montréal Nord Ltd','Coordinator','+1 206 555 0136','',8589934624);
INSERT INTO "webmail_contact" VALUES(8589934609,'Xinyi Zhang','xinyi.zhang@kestrelbay.example','Kestrel Bay GmbH','Team Lead','+1 312 555 0119','',8589934624);
CREATE TABLE "webmail_content" ("id" bigint NOT NULL PRIMARY KEY, "size" bigint NOT NULL, "has_files" bool NOT NULL, "fingerprint" bigint NOT NULL, "stored_at" datetime NOT NULL, "kept_until" datetime NOT NULL, "from_email" text NOT NULL, "from_name" text NOT NULL, "subject" text NOT NULL, "snippet" text NOT NULL, "message_id" varchar(500) NOT NULL, "envelope" text NOT NULL CHECK ((JSON_VALID("envelope") OR "envelope" IS NULL)), "words_from" text NOT NULL, "words_to" text NOT NULL, "words_cc" text NOT NULL, "words_bcc" text NOT NULL, "words_subject" text NOT NULL, "words_files" text NOT NULL, "text_from" text NOT NULL, "text_to" text NOT NULL, "text_cc" text NOT NULL, "text_bcc" text NOT NULL, "text_subject" text NOT NULL, "text_files" text NOT NULL, "text_headers" text NOT NULL, "words_body" text NOT NULL, "text_body" text NOT NULL, "text" text NOT NULL, "html" text NOT NULL);
INSERT INTO "webmail_content" VALUES(125610725534343410,175,1,4862492180156260764,'2026-12-25 17:36:02.473334','2026-12-25 18:06:02.473334','ann@corp.test','Ann','Figures','Here they are.','','{"author": {"email": "ann@corp.test", "name": "Ann"}, "date": "2026-10-20T10:30:02+00:00", "subject": "Figures", "to": [], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [{"name": "figures.csv", "content_type": "text/plain", "size": 3, "blob": "17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0", "content_id": "", "inline": false}], "raw": "352722f2f7e432fd95285e86260513a09c7f0785711a5c0c9bb0245447d260d0", "raw_size": 175}',' ann ann corp test ','','','',' figures ',' figures csv ','
ann <ann@corp.test>
','
','
','
','
figures
','
figures.csv
','
from: ann <ann@corp.test>
subject: figures
',' here they are ','here they are.','Here they are.','');
INSERT INTO "webmail_content" VALUES(178147552339064955,423,0,5552510976982867662,'2026-12-25 17:36:02.908839','2026-12-25 18:06:02.908839','me@mailyard.test','Sam Rivera','RE: Figures','Danke schön','20261020103004.5.15@mailyard.test','{"author": {"email": "me@mailyard.test", "name": "Sam Rivera"}, "date": "2026-10-20T10:30:04+00:00", "subject": "RE: Figures", "to": [{"email": "ann@corp.test", "name": "Ann"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "20261020103004.5.15@mailyard.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sam rivera me mailyard test ',' ann ann corp test ','','',' re figures ','','
sam rivera <me@mailyard.test>
','
ann <ann@corp.test>
','
','
','
re: figures
','
','
from: sam rivera <me@mailyard.test>
to: ann <ann@corp.test>
subject: re: figures
message-id: <20261020103004.5.15@mailyard.test>
',' danke schon ','danke schön','Danke schön','');
INSERT INTO "webmail_content" VALUES(1313916679350962857,572,0,517443534813332486,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.092390','sean.mcallister@dunmarrow.example','Seán McAllister','Chairs for the Atrium room, offer 5964','Hi Elena, They stack 7 high, and the fabric comes in grey or green. Talk soon, Seán McAllister Executive Assistant, Dunmarrow Works','1a5b3997db4d24899385@dunmarrow.example','{"author": {"email": "sean.mcallister@dunmarrow.example", "name": "Se\u00e1n McAllister"}, "date": "2026-10-15T17:54:46-04:00", "subject": "Chairs for the Atrium room, offer 5964", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "1a5b3997db4d24899385@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean mcallister sean mcallister dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the atrium room offer 5964 ','','
seán mcallister <sean.mcallister@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the atrium room, offer 5964
','
','
from: seán mcallister <sean.mcallister@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the atrium room, offer 5964
message-id: <1a5b3997db4d24899385@dunmarrow.example>
',' hi elena they stack 7 high and the fabric comes in grey or green talk soon sean mcallister executive assistant dunmarrow works ','hi elena, they stack 7 high, and the fabric comes in grey or green. talk soon, seán mcallister executive assistant, dunmarrow works','Hi Elena,

They stack 7 high, and the fabric comes in grey or green.

Talk soon,
Seán McAllister
Executive Assistant, Dunmarrow Works','');
INSERT INTO "webmail_content" VALUES(1485644603811867781,2990,0,3914630695513271241,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.071903','digest@openplan.test','Open Plan','Inside: Contracts that renew themselves','Hello, readers. It has been a busy week, so let us get straight to it. Contracts that renew themselves Most firms find the notice clause a month too late. A sha','54217a1275bc27bbf1de@openplan.test','{"author": {"email": "digest@openplan.test", "name": "Open Plan"}, "date": "2026-10-09T08:36:50-04:00", "subject": "Inside: Contracts that renew themselves", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "54217a1275bc27bbf1de@openplan.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [["List-Id", "Open Plan <readers.openplan.test>"], ["List-Unsubscribe", "<https://openplan.test/unsubscribe/e6458192>"]], "attachments": [], "raw": "", "raw_size": 0}',' open plan digest openplan test ',' elena moretti elena moretti montrealnord test ','','',' inside contracts that renew themselves ','','
open plan <digest@openplan.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
inside: contracts that renew themselves
','
','
from: open plan <digest@openplan.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: inside: contracts that renew themselves
message-id: <54217a1275bc27bbf1de@openplan.test>
list-id: open plan <readers.openplan.test>
list-unsubscribe: <https://openplan.test/unsubscribe/e6458192>
',' hello readers it has been a busy week so let us get straight to it contracts that renew themselves most firms find the notice clause a month too late a shared calendar is the cheap cure https openplan test contractsthatrenewthemse the hidden cost of card fees a fraction of a per cent adds up we compare what the processors really charge https openplan test thehiddencostofcardfees a better first week new starters remember who had lunch with them long after they forget the slides https openplan test abetterfirstweek what a logo cannot fix a rebrand lifts attention for a few weeks after that the product has to do the work https openplan test whatalogocannotfix join our free webinar on oct 23 had enough of open plan you can leave the list at any time unsubscribe https openplan test unsubscribe e6458192 ','hello, readers. it has been a busy week, so let us get straight to it. contracts that renew themselves most firms find the notice clause a month too late. a shared calendar is the cheap cure. https://openplan.test/contractsthatrenewthemse the hidden cost of card fees a fraction of a per cent adds up. we compare what the processors really charge. https://openplan.test/thehiddencostofcardfees a better first week new starters remember who had lunch with them long after they forget the slides. https://openplan.test/abetterfirstweek what a logo cannot fix a rebrand lifts attention for a few weeks. after that the product has to do the work. https://openplan.test/whatalogocannotfix join our free webinar on oct 23. had enough of open plan? you can leave the list at any time. unsubscribe: https://openplan.test/unsubscribe/e6458192','Hello, readers. It has been a busy week, so let us get straight to it.

Contracts that renew themselves
Most firms find the notice clause a month too late. A shared calendar is the cheap cure.
https://openplan.test/contractsthatrenewthemse

The hidden cost of card fees
A fraction of a per cent adds up. We compare what the processors really charge.
https://openplan.test/thehiddencostofcardfees

A better first week
New starters remember who had lunch with them long after they forget the slides.
https://openplan.test/abetterfirstweek

What a logo cannot fix
A rebrand lifts attention for a few weeks. After that the product has to do the work.
https://openplan.test/whatalogocannotfix

Join our free webinar on Oct 23.

Had enough of Open Plan? You can leave the list at any time.
Unsubscribe: https://openplan.test/unsubscribe/e6458192','<div style="max-width:560px;margin:0 auto;font-size:16px;line-height:1.6;color:#222222"><h1 style="text-align:center;font-weight:normal;border-bottom:3px double #1a56a0;padding:12px">Open Plan</h1><p><em>Hello, readers. It has been a busy week, so let us get straight to it.</em></p><h3 style="margin:22px 0 4px"><a href="https://openplan.test/contractsthatrenewthemse" style="color:#222222">Contracts that renew themselves</a></h3><p style="margin:0">Most firms find the notice clause a month too late. A shared calendar is the cheap cure.</p><h3 style="margin:22px 0 4px"><a href="https://openplan.test/thehiddencostofcardfees" style="color:#222222">The hidden cost of card fees</a></h3><p style="margin:0">A fraction of a per cent adds up. We compare what the processors really charge.</p><h3 style="margin:22px 0 4px"><a href="https://openplan.test/abetterfirstweek" style="color:#222222">A better first week</a></h3><p style="margin:0">New starters remember who had lunch with them long after they forget the slides.</p><h3 style="margin:22px 0 4px"><a href="https://openplan.test/whatalogocannotfix" style="color:#222222">What a logo cannot fix</a></h3><p style="margin:0">A rebrand lifts attention for a few weeks. After that the product has to do the work.</p><p style="background-color:#f6f3ea;padding:12px;margin-top:24px">Join our free webinar on Oct 23.</p><p style="color:#666666;font-size:12px;text-align:center;margin-top:28px">Had enough of Open Plan? You can leave the list at any time. <a href="https://openplan.test/unsubscribe/e6458192" style="color:#666666">Unsubscribe</a></p></div>');
INSERT INTO "webmail_content" VALUES(1666033219801182113,2653,0,5655697219836921582,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.091153','team@teabreak.test','Tea Break','Closing the month in three days, and more','Thanks for reading. This edition is a short one. Closing the month in three days A controller explains how daily reconciliation took the drama out of month end.','4a0879abb130e122b1b5@teabreak.test','{"author": {"email": "team@teabreak.test", "name": "Tea Break"}, "date": "2026-10-15T15:34:42-04:00", "subject": "Closing the month in three days, and more", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "4a0879abb130e122b1b5@teabreak.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [["List-Id", "Tea Break <readers.teabreak.test>"], ["List-Unsubscribe", "<https://teabreak.test/unsubscribe/2a8b2ea8>"]], "attachments": [], "raw": "", "raw_size": 0}',' tea break team teabreak test ',' elena moretti elena moretti montrealnord test ','','',' closing the month in three days and more ','','
tea break <team@teabreak.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
closing the month in three days, and more
','
','
from: tea break <team@teabreak.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: closing the month in three days, and more
message-id: <4a0879abb130e122b1b5@teabreak.test>
list-id: tea break <readers.teabreak.test>
list-unsubscribe: <https://teabreak.test/unsubscribe/2a8b2ea8>
',' thanks for reading this edition is a short one closing the month in three days a controller explains how daily reconciliation took the drama out of month end https teabreak test closingthemonthinthreeda the office is getting quieter firms are giving up rows of desks for small rooms with doors staff seem to approve https teabreak test theofficeisgettingquiete refunds that win loyalty people who get their money back quickly return more often than those who never had a problem https teabreak test refundsthatwinloyalty you get this newsletter because you subscribed to tea break unsubscribe https teabreak test unsubscribe 2a8b2ea8 ','thanks for reading. this edition is a short one. closing the month in three days a controller explains how daily reconciliation took the drama out of month end. https://teabreak.test/closingthemonthinthreeda the office is getting quieter firms are giving up rows of desks for small rooms with doors. staff seem to approve. https://teabreak.test/theofficeisgettingquiete refunds that win loyalty people who get their money back quickly return more often than those who never had a problem. https://teabreak.test/refundsthatwinloyalty you get this newsletter because you subscribed to tea break. unsubscribe: https://teabreak.test/unsubscribe/2a8b2ea8','Thanks for reading. This edition is a short one.

Closing the month in three days
A controller explains how daily reconciliation took the drama out of month end.
https://teabreak.test/closingthemonthinthreeda

The office is getting quieter
Firms are giving up rows of desks for small rooms with doors. Staff seem to approve.
https://teabreak.test/theofficeisgettingquiete

Refunds that win loyalty
People who get their money back quickly return more often than those who never had a problem.
https://teabreak.test/refundsthatwinloyalty

You get this newsletter because you subscribed to Tea Break.
Unsubscribe: https://teabreak.test/unsubscribe/2a8b2ea8','<div style="background-color:#f3f4f6;padding:16px"><div style="max-width:600px;margin:0 auto;background-color:#ffffff;color:#222222;font-size:14px;line-height:1.5"><div style="background-color:#8a5a00;color:#ffffff;padding:24px;font-size:26px;font-weight:bold">Tea Break</div><div style="padding:8px 24px 24px"><p>Thanks for reading. This edition is a short one.</p><h2 style="font-size:18px;margin:20px 0 4px">Closing the month in three days</h2><p style="margin:0">A controller explains how daily reconciliation took the drama out of month end. <a href="https://teabreak.test/closingthemonthinthreeda" style="color:#8a5a00">Read more</a></p><h2 style="font-size:18px;margin:20px 0 4px">The office is getting quieter</h2><p style="margin:0">Firms are giving up rows of desks for small rooms with doors. Staff seem to approve. <a href="https://teabreak.test/theofficeisgettingquiete" style="color:#8a5a00">Read more</a></p><h2 style="font-size:18px;margin:20px 0 4px">Refunds that win loyalty</h2><p style="margin:0">People who get their money back quickly return more often than those who never had a problem. <a href="https://teabreak.test/refundsthatwinloyalty" style="color:#8a5a00">Read more</a></p><p style="color:#666666;font-size:12px;text-align:center;margin-top:28px">You get this newsletter because you subscribed to Tea Break. <a href="https://teabreak.test/unsubscribe/2a8b2ea8" style="color:#666666">Unsubscribe</a></p></div></div></div>');
INSERT INTO "webmail_content" VALUES(1890953057269498276,969,0,7596165586602175379,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.073405','seoyeon.seo@montrealnord.test','Seo-yeon Seo','Re: Lunch near the Nairobi office?','Dear Elena, That was a hit. Thank you! Regards, Seo-yeon On Wed, Oct 14, 2026 at 8:44 AM Elena Moretti <elena.moretti@montrealnord.test> wrote:','236943e72b80d00a2385@montrealnord.test','{"author": {"email": "seoyeon.seo@montrealnord.test", "name": "Seo-yeon Seo"}, "date": "2026-10-14T09:08:30-04:00", "subject": "Re: Lunch near the Nairobi office?", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "236943e72b80d00a2385@montrealnord.test", "in_reply_to": "ae5e8e82cc59d4ef2902@montrealnord.test", "references": ["900664687eda56768869@montrealnord.test", "ae5e8e82cc59d4ef2902@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' seo yeon seo seoyeon seo montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' re lunch near the nairobi office ','','
seo-yeon seo <seoyeon.seo@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
re: lunch near the nairobi office?
','
','
from: seo-yeon seo <seoyeon.seo@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: re: lunch near the nairobi office?
message-id: <236943e72b80d00a2385@montrealnord.test>
in-reply-to: <ae5e8e82cc59d4ef2902@montrealnord.test>
',' dear elena that was a hit thank you regards seo yeon on wed oct 14 2026 at 8 44 am elena moretti elena moretti montrealnord test wrote good day seo yeon the lebanese place behind the library ask for the back room many thanks elena moretti associate director montreal nord ltd t 1 312 555 0147 on wed oct 14 2026 at 8 25 am seo yeon seo seoyeon seo montrealnord test wrote hey elena do you know anywhere decent for six people one of them vegan sincerely seo yeon ','dear elena, that was a hit. thank you! regards, seo-yeon on wed, oct 14, 2026 at 8:44 am elena moretti <elena.moretti@montrealnord.test> wrote: > good day seo-yeon, > > the lebanese place behind the library. ask for the back room. > > many thanks, > elena moretti > associate director · montréal nord ltd > t +1 312 555 0147 > > on wed, oct 14, 2026 at 8:25 am seo-yeon seo <seoyeon.seo@montrealnord.test> wrote: > > hey elena, > > > > do you know anywhere decent for six people, one of them vegan? > > > > sincerely, > > seo-yeon','Dear Elena,

That was a hit. Thank you!

Regards,
Seo-yeon

On Wed, Oct 14, 2026 at 8:44 AM Elena Moretti <elena.moretti@montrealnord.test> wrote:
> Good day Seo-yeon,
>
> The Lebanese place behind the library. Ask for the back room.
>
> Many thanks,
> Elena Moretti
> Associate Director · Montréal Nord Ltd
> T +1 312 555 0147
>
> On Wed, Oct 14, 2026 at 8:25 AM Seo-yeon Seo <seoyeon.seo@montrealnord.test> wrote:
> > Hey Elena,
> >
> > Do you know anywhere decent for six people, one of them vegan?
> >
> > Sincerely,
> > Seo-yeon','');
INSERT INTO "webmail_content" VALUES(1931355982527430437,639,0,4773634304336965337,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.071559','karim.elamin@inglewick.test','Karim El-Amin','A book for the field team','Hi there, I finished the book that we talked about and have put my copy in the post. Skip the first chapter. Cheers, Karim -- Karim El-Amin, Director Inglewick ','b9ef9569ef147c57e9cc@inglewick.test','{"author": {"email": "karim.elamin@inglewick.test", "name": "Karim El-Amin"}, "date": "2026-10-08T15:37:37-04:00", "subject": "A book for the field team", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "b9ef9569ef147c57e9cc@inglewick.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' karim el amin karim elamin inglewick test ',' elena moretti elena moretti montrealnord test ','','',' a book for the field team ','','
karim el-amin <karim.elamin@inglewick.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
a book for the field team
','
','
from: karim el-amin <karim.elamin@inglewick.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: a book for the field team
message-id: <b9ef9569ef147c57e9cc@inglewick.test>
',' hi there i finished the book that we talked about and have put my copy in the post skip the first chapter cheers karim karim el amin director inglewick gmbh this message is meant for its addressee only ','hi there, i finished the book that we talked about and have put my copy in the post. skip the first chapter. cheers, karim -- karim el-amin, director inglewick gmbh this message is meant for its addressee only.','Hi there,

I finished the book that we talked about and have put my copy in the post. Skip the first chapter.

Cheers,
Karim

-- 
Karim El-Amin, Director
Inglewick GmbH
This message is meant for its addressee only.','');
INSERT INTO "webmail_content" VALUES(2117741754085317456,815,0,752471395741905207,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.091420','elena.moretti@montrealnord.test','Elena Moretti','Re: Map for the Summit handover','Hello Lian, Nearly. The nightly job reads from the copy, not the original. All the best, Elena Moretti Associate Director · Montréal Nord Ltd T +1 312 555 0147 ','960946c508c5c1cbd447@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-15T16:05:05-04:00", "subject": "Re: Map for the Summit handover", "to": [{"email": "lian.tang@montrealnord.test", "name": "Lian Tang"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "960946c508c5c1cbd447@montrealnord.test", "in_reply_to": "47f556d80d04763ee692@montrealnord.test", "references": ["47f556d80d04763ee692@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' lian tang lian tang montrealnord test ','','',' re map for the summit handover ','','
elena moretti <elena.moretti@montrealnord.test>
','
lian tang <lian.tang@montrealnord.test>
','
','
','
re: map for the summit handover
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: lian tang <lian.tang@montrealnord.test>
subject: re: map for the summit handover
message-id: <960946c508c5c1cbd447@montrealnord.test>
in-reply-to: <47f556d80d04763ee692@montrealnord.test>
',' hello lian nearly the nightly job reads from the copy not the original all the best elena moretti associate director montreal nord ltd t 1 312 555 0147 on thu oct 15 2026 at 3 25 pm lian tang lian tang montrealnord test wrote hello again i drew how the pieces fit together does it match what is in your head best wishes lian tang montreal nord ltd ','hello lian, nearly. the nightly job reads from the copy, not the original. all the best, elena moretti associate director · montréal nord ltd t +1 312 555 0147 on thu, oct 15, 2026 at 3:25 pm lian tang <lian.tang@montrealnord.test> wrote: > hello again, > > i drew how the pieces fit together. does it match what is in your head? > > best wishes, > lian tang (montréal nord ltd)','Hello Lian,

Nearly. The nightly job reads from the copy, not the original.

All the best,
Elena Moretti
Associate Director · Montréal Nord Ltd
T +1 312 555 0147

On Thu, Oct 15, 2026 at 3:25 PM Lian Tang <lian.tang@montrealnord.test> wrote:
> Hello again,
>
> I drew how the pieces fit together. Does it match what is in your head?
>
> Best wishes,
> Lian Tang (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(2721834918163010862,578,0,3358175578882188080,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072824','sean.mcallister@dunmarrow.example','Seán McAllister','Chairs for the Summit room, offer 5992','Hi again Elena, They stack 8 high, and the fabric comes in grey or green. Thank you, Seán McAllister Executive Assistant, Dunmarrow Works','6c0a3b8aa6ce175e4b30@dunmarrow.example','{"author": {"email": "sean.mcallister@dunmarrow.example", "name": "Se\u00e1n McAllister"}, "date": "2026-10-13T16:45:52-04:00", "subject": "Chairs for the Summit room, offer 5992", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "6c0a3b8aa6ce175e4b30@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean mcallister sean mcallister dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the summit room offer 5992 ','','
seán mcallister <sean.mcallister@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the summit room, offer 5992
','
','
from: seán mcallister <sean.mcallister@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the summit room, offer 5992
message-id: <6c0a3b8aa6ce175e4b30@dunmarrow.example>
',' hi again elena they stack 8 high and the fabric comes in grey or green thank you sean mcallister executive assistant dunmarrow works ','hi again elena, they stack 8 high, and the fabric comes in grey or green. thank you, seán mcallister executive assistant, dunmarrow works','Hi again Elena,

They stack 8 high, and the fabric comes in grey or green.

Thank you,
Seán McAllister
Executive Assistant, Dunmarrow Works','');
INSERT INTO "webmail_content" VALUES(3351592855658566714,1281,0,6332873220346452721,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.092200','elena.moretti@montrealnord.test','Elena Moretti','Re: Map for the Summit handover','Greetings Lian, It confused me for a year. Thank you, Elena Moretti Associate Director · Montréal Nord Ltd T +1 312 555 0147 On Thu, Oct 15, 2026 at 4:46 PM Lia','740f791079a9f2116d2b@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-15T17:00:04-04:00", "subject": "Re: Map for the Summit handover", "to": [{"email": "lian.tang@montrealnord.test", "name": "Lian Tang"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "740f791079a9f2116d2b@montrealnord.test", "in_reply_to": "632b099ebd088ad387d4@montrealnord.test", "references": ["47f556d80d04763ee692@montrealnord.test", "960946c508c5c1cbd447@montrealnord.test", "632b099ebd088ad387d4@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' lian tang lian tang montrealnord test ','','',' re map for the summit handover ','','
elena moretti <elena.moretti@montrealnord.test>
','
lian tang <lian.tang@montrealnord.test>
','
','
','
re: map for the summit handover
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: lian tang <lian.tang@montrealnord.test>
subject: re: map for the summit handover
message-id: <740f791079a9f2116d2b@montrealnord.test>
in-reply-to: <632b099ebd088ad387d4@montrealnord.test>
',' greetings lian it confused me for a year thank you elena moretti associate director montreal nord ltd t 1 312 555 0147 on thu oct 15 2026 at 4 46 pm lian tang lian tang montrealnord test wrote hi there fixed that explains a lot actually best regards lian tang montreal nord ltd on thu oct 15 2026 at 4 05 pm elena moretti elena moretti montrealnord test wrote hello lian nearly the nightly job reads from the copy not the original all the best elena moretti associate director montreal nord ltd t 1 312 555 0147 on thu oct 15 2026 at 3 25 pm lian tang lian tang montrealnord test wrote hello again i drew how the pieces fit together does it match what is in your head best wishes lian tang montreal nord ltd ','greetings lian, it confused me for a year. thank you, elena moretti associate director · montréal nord ltd t +1 312 555 0147 on thu, oct 15, 2026 at 4:46 pm lian tang <lian.tang@montrealnord.test> wrote: > hi there, > > fixed. that explains a lot, actually. > > best regards, > lian tang (montréal nord ltd) > > on thu, oct 15, 2026 at 4:05 pm elena moretti <elena.moretti@montrealnord.test> wrote: > > hello lian, > > > > nearly. the nightly job reads from the copy, not the original. > > > > all the best, > > elena moretti > > associate director · montréal nord ltd > > t +1 312 555 0147 > > > > on thu, oct 15, 2026 at 3:25 pm lian tang <lian.tang@montrealnord.test> wrote: > > > hello again, > > > > > > i drew how the pieces fit together. does it match what is in your head? > > > > > > best wishes, > > > lian tang (montréal nord ltd)','Greetings Lian,

It confused me for a year.

Thank you,
Elena Moretti
Associate Director · Montréal Nord Ltd
T +1 312 555 0147

On Thu, Oct 15, 2026 at 4:46 PM Lian Tang <lian.tang@montrealnord.test> wrote:
> Hi there,
>
> Fixed. That explains a lot, actually.
>
> Best regards,
> Lian Tang (Montréal Nord Ltd)
>
> On Thu, Oct 15, 2026 at 4:05 PM Elena Moretti <elena.moretti@montrealnord.test> wrote:
> > Hello Lian,
> >
> > Nearly. The nightly job reads from the copy, not the original.
> >
> > All the best,
> > Elena Moretti
> > Associate Director · Montréal Nord Ltd
> > T +1 312 555 0147
> >
> > On Thu, Oct 15, 2026 at 3:25 PM Lian Tang <lian.tang@montrealnord.test> wrote:
> > > Hello again,
> > >
> > > I drew how the pieces fit together. Does it match what is in your head?
> > >
> > > Best wishes,
> > > Lian Tang (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(3377667756876457731,537,0,9042786047772350956,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.071129','sean.dlamini@dunmarrow.example','Seán Dlamini','Chairs for the Maple room, offer 2487','Elena, They stack 4 high, and the fabric comes in grey or green. Warmly, Seán Sent from my phone','6fa3c35d4a606390b574@dunmarrow.example','{"author": {"email": "sean.dlamini@dunmarrow.example", "name": "Se\u00e1n Dlamini"}, "date": "2026-10-08T11:39:11-04:00", "subject": "Chairs for the Maple room, offer 2487", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "6fa3c35d4a606390b574@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean dlamini sean dlamini dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the maple room offer 2487 ','','
seán dlamini <sean.dlamini@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the maple room, offer 2487
','
','
from: seán dlamini <sean.dlamini@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the maple room, offer 2487
message-id: <6fa3c35d4a606390b574@dunmarrow.example>
',' elena they stack 4 high and the fabric comes in grey or green warmly sean sent from my phone ','elena, they stack 4 high, and the fabric comes in grey or green. warmly, seán sent from my phone','Elena,

They stack 4 high, and the fabric comes in grey or green.

Warmly,
Seán

Sent from my phone','');
INSERT INTO "webmail_content" VALUES(3703100589796395043,1017,0,2739591505450997204,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.080919','mei.liao@montrealnord.test','Mei Liao','Re: Export from Tracklet looks odd','Dear Elena, That was it. I have added a line to the guide. Take care, Mei Liao (Montréal Nord Ltd) On Wed, Oct 14, 2026 at 4:28 PM Elena Moretti <elena.moretti@','7936d53238f0bbd5ee85@montrealnord.test','{"author": {"email": "mei.liao@montrealnord.test", "name": "Mei Liao"}, "date": "2026-10-14T17:08:26-04:00", "subject": "Re: Export from Tracklet looks odd", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "7936d53238f0bbd5ee85@montrealnord.test", "in_reply_to": "61c44a25552d5b06ef4f@montrealnord.test", "references": ["81277c146cb20eceaf96@montrealnord.test", "61c44a25552d5b06ef4f@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' mei liao mei liao montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' re export from tracklet looks odd ','','
mei liao <mei.liao@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
re: export from tracklet looks odd
','
','
from: mei liao <mei.liao@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: re: export from tracklet looks odd
message-id: <7936d53238f0bbd5ee85@montrealnord.test>
in-reply-to: <61c44a25552d5b06ef4f@montrealnord.test>
',' dear elena that was it i have added a line to the guide take care mei liao montreal nord ltd on wed oct 14 2026 at 4 28 pm elena moretti elena moretti montrealnord test wrote hey mei choose utf 8 when you open it the default guesses wrong kind regards elena moretti associate director montreal nord ltd t 1 312 555 0147 on wed oct 14 2026 at 4 09 pm mei liao mei liao montrealnord test wrote hi the accents in people s names come out garbled when i open the export best regards mei liao montreal nord ltd ','dear elena, that was it. i have added a line to the guide. take care, mei liao (montréal nord ltd) on wed, oct 14, 2026 at 4:28 pm elena moretti <elena.moretti@montrealnord.test> wrote: > hey mei, > > choose utf-8 when you open it. the default guesses wrong. > > kind regards, > elena moretti > associate director · montréal nord ltd > t +1 312 555 0147 > > on wed, oct 14, 2026 at 4:09 pm mei liao <mei.liao@montrealnord.test> wrote: > > hi, > > > > the accents in people''s names come out garbled when i open the export. > > > > best regards, > > mei liao (montréal nord ltd)','Dear Elena,

That was it. I have added a line to the guide.

Take care,
Mei Liao (Montréal Nord Ltd)

On Wed, Oct 14, 2026 at 4:28 PM Elena Moretti <elena.moretti@montrealnord.test> wrote:
> Hey Mei,
>
> Choose UTF-8 when you open it. The default guesses wrong.
>
> Kind regards,
> Elena Moretti
> Associate Director · Montréal Nord Ltd
> T +1 312 555 0147
>
> On Wed, Oct 14, 2026 at 4:09 PM Mei Liao <mei.liao@montrealnord.test> wrote:
> > Hi,
> >
> > The accents in people''s names come out garbled when I open the export.
> >
> > Best regards,
> > Mei Liao (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(3879670298614055077,798,0,8657482383520729057,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.080350','elena.moretti@montrealnord.test','Elena Moretti','Re: Export from Tracklet looks odd','Hey Mei, Choose UTF-8 when you open it. The default guesses wrong. Kind regards, Elena Moretti Associate Director · Montréal Nord Ltd T +1 312 555 0147 On Wed, ','61c44a25552d5b06ef4f@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-14T16:28:19-04:00", "subject": "Re: Export from Tracklet looks odd", "to": [{"email": "mei.liao@montrealnord.test", "name": "Mei Liao"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "61c44a25552d5b06ef4f@montrealnord.test", "in_reply_to": "81277c146cb20eceaf96@montrealnord.test", "references": ["81277c146cb20eceaf96@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' mei liao mei liao montrealnord test ','','',' re export from tracklet looks odd ','','
elena moretti <elena.moretti@montrealnord.test>
','
mei liao <mei.liao@montrealnord.test>
','
','
','
re: export from tracklet looks odd
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: mei liao <mei.liao@montrealnord.test>
subject: re: export from tracklet looks odd
message-id: <61c44a25552d5b06ef4f@montrealnord.test>
in-reply-to: <81277c146cb20eceaf96@montrealnord.test>
',' hey mei choose utf 8 when you open it the default guesses wrong kind regards elena moretti associate director montreal nord ltd t 1 312 555 0147 on wed oct 14 2026 at 4 09 pm mei liao mei liao montrealnord test wrote hi the accents in people s names come out garbled when i open the export best regards mei liao montreal nord ltd ','hey mei, choose utf-8 when you open it. the default guesses wrong. kind regards, elena moretti associate director · montréal nord ltd t +1 312 555 0147 on wed, oct 14, 2026 at 4:09 pm mei liao <mei.liao@montrealnord.test> wrote: > hi, > > the accents in people''s names come out garbled when i open the export. > > best regards, > mei liao (montréal nord ltd)','Hey Mei,

Choose UTF-8 when you open it. The default guesses wrong.

Kind regards,
Elena Moretti
Associate Director · Montréal Nord Ltd
T +1 312 555 0147

On Wed, Oct 14, 2026 at 4:09 PM Mei Liao <mei.liao@montrealnord.test> wrote:
> Hi,
>
> The accents in people''s names come out garbled when I open the export.
>
> Best regards,
> Mei Liao (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(3891112136504789392,644,0,1772111882211900409,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.069982','elena.bianchi@copperleaf.example','Elena Bianchi','Moving on from Copperleaf Services','Hello, After 5 years I am leaving to try something of my own. It has been a pleasure working with you. Sincerely, Elena -- Elena Bianchi Senior Associate Copper','5aa2b3045a670acdf9e1@copperleaf.example','{"author": {"email": "elena.bianchi@copperleaf.example", "name": "Elena Bianchi"}, "date": "2026-09-28T11:32:33-04:00", "subject": "Moving on from Copperleaf Services", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "5aa2b3045a670acdf9e1@copperleaf.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena bianchi elena bianchi copperleaf example ',' elena moretti elena moretti montrealnord test ','','',' moving on from copperleaf services ','','
elena bianchi <elena.bianchi@copperleaf.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
moving on from copperleaf services
','
','
from: elena bianchi <elena.bianchi@copperleaf.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: moving on from copperleaf services
message-id: <5aa2b3045a670acdf9e1@copperleaf.example>
',' hello after 5 years i am leaving to try something of my own it has been a pleasure working with you sincerely elena elena bianchi senior associate copperleaf services elena bianchi copperleaf example ','hello, after 5 years i am leaving to try something of my own. it has been a pleasure working with you. sincerely, elena -- elena bianchi senior associate copperleaf services elena.bianchi@copperleaf.example','Hello,

After 5 years I am leaving to try something of my own. It has been a pleasure working with you.

Sincerely,
Elena

-- 
Elena Bianchi
Senior Associate
Copperleaf Services
elena.bianchi@copperleaf.example','');
INSERT INTO "webmail_content" VALUES(4979611605289941742,793,0,5064438242373646669,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.073177','elena.moretti@montrealnord.test','Elena Moretti','Re: Lunch near the Nairobi office?','Good day Seo-yeon, The Lebanese place behind the library. Ask for the back room. Many thanks, Elena Moretti Associate Director · Montréal Nord Ltd T +1 312 555 ','ae5e8e82cc59d4ef2902@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-14T08:44:13-04:00", "subject": "Re: Lunch near the Nairobi office?", "to": [{"email": "seoyeon.seo@montrealnord.test", "name": "Seo-yeon Seo"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "ae5e8e82cc59d4ef2902@montrealnord.test", "in_reply_to": "900664687eda56768869@montrealnord.test", "references": ["900664687eda56768869@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' seo yeon seo seoyeon seo montrealnord test ','','',' re lunch near the nairobi office ','','
elena moretti <elena.moretti@montrealnord.test>
','
seo-yeon seo <seoyeon.seo@montrealnord.test>
','
','
','
re: lunch near the nairobi office?
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: seo-yeon seo <seoyeon.seo@montrealnord.test>
subject: re: lunch near the nairobi office?
message-id: <ae5e8e82cc59d4ef2902@montrealnord.test>
in-reply-to: <900664687eda56768869@montrealnord.test>
',' good day seo yeon the lebanese place behind the library ask for the back room many thanks elena moretti associate director montreal nord ltd t 1 312 555 0147 on wed oct 14 2026 at 8 25 am seo yeon seo seoyeon seo montrealnord test wrote hey elena do you know anywhere decent for six people one of them vegan sincerely seo yeon ','good day seo-yeon, the lebanese place behind the library. ask for the back room. many thanks, elena moretti associate director · montréal nord ltd t +1 312 555 0147 on wed, oct 14, 2026 at 8:25 am seo-yeon seo <seoyeon.seo@montrealnord.test> wrote: > hey elena, > > do you know anywhere decent for six people, one of them vegan? > > sincerely, > seo-yeon','Good day Seo-yeon,

The Lebanese place behind the library. Ask for the back room.

Many thanks,
Elena Moretti
Associate Director · Montréal Nord Ltd
T +1 312 555 0147

On Wed, Oct 14, 2026 at 8:25 AM Seo-yeon Seo <seoyeon.seo@montrealnord.test> wrote:
> Hey Elena,
>
> Do you know anywhere decent for six people, one of them vegan?
>
> Sincerely,
> Seo-yeon','');
INSERT INTO "webmail_content" VALUES(5279300359140701549,550,0,2808281971781861041,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.079887','mei.liao@montrealnord.test','Mei Liao','Export from Tracklet looks odd','Hi, The accents in people''s names come out garbled when I open the export. Best regards, Mei Liao (Montréal Nord Ltd)','81277c146cb20eceaf96@montrealnord.test','{"author": {"email": "mei.liao@montrealnord.test", "name": "Mei Liao"}, "date": "2026-10-14T16:09:17-04:00", "subject": "Export from Tracklet looks odd", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "81277c146cb20eceaf96@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' mei liao mei liao montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' export from tracklet looks odd ','','
mei liao <mei.liao@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
export from tracklet looks odd
','
','
from: mei liao <mei.liao@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: export from tracklet looks odd
message-id: <81277c146cb20eceaf96@montrealnord.test>
',' hi the accents in people s names come out garbled when i open the export best regards mei liao montreal nord ltd ','hi, the accents in people''s names come out garbled when i open the export. best regards, mei liao (montréal nord ltd)','Hi,

The accents in people''s names come out garbled when I open the export.

Best regards,
Mei Liao (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(5837766285222457945,568,0,236162868918008990,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.089907','sean.mcallister@dunmarrow.example','Seán McAllister','Chairs for the Maple room, offer 9335','Hi, They stack 19 high, and the fabric comes in grey or green. Best wishes, Seán McAllister Executive Assistant, Dunmarrow Works','4c1643b4811def9559f0@dunmarrow.example','{"author": {"email": "sean.mcallister@dunmarrow.example", "name": "Se\u00e1n McAllister"}, "date": "2026-10-15T14:00:14-04:00", "subject": "Chairs for the Maple room, offer 9335", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "4c1643b4811def9559f0@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean mcallister sean mcallister dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the maple room offer 9335 ','','
seán mcallister <sean.mcallister@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the maple room, offer 9335
','
','
from: seán mcallister <sean.mcallister@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the maple room, offer 9335
message-id: <4c1643b4811def9559f0@dunmarrow.example>
',' hi they stack 19 high and the fabric comes in grey or green best wishes sean mcallister executive assistant dunmarrow works ','hi, they stack 19 high, and the fabric comes in grey or green. best wishes, seán mcallister executive assistant, dunmarrow works','Hi,

They stack 19 high, and the fabric comes in grey or green.

Best wishes,
Seán McAllister
Executive Assistant, Dunmarrow Works','');
INSERT INTO "webmail_content" VALUES(6132837943185316683,671,0,4341374410236813559,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.081360','karim.elamin@inglewick.test','Karim El-Amin','Introducing Inés Vázquez','Hi again Elena, Inés Vázquez is looking into the same planning puzzle that you solved last year. I said that you might enjoy comparing notes. Best, Karim -- Kar','b7d167e9f1fd5e0bf8ae@inglewick.test','{"author": {"email": "karim.elamin@inglewick.test", "name": "Karim El-Amin"}, "date": "2026-10-15T08:38:15-04:00", "subject": "Introducing In\u00e9s V\u00e1zquez", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "b7d167e9f1fd5e0bf8ae@inglewick.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' karim el amin karim elamin inglewick test ',' elena moretti elena moretti montrealnord test ','','',' introducing ines vazquez ','','
karim el-amin <karim.elamin@inglewick.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
introducing inés vázquez
','
','
from: karim el-amin <karim.elamin@inglewick.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: introducing inés vázquez
message-id: <b7d167e9f1fd5e0bf8ae@inglewick.test>
',' hi again elena ines vazquez is looking into the same planning puzzle that you solved last year i said that you might enjoy comparing notes best karim karim el amin director inglewick gmbh this message is meant for its addressee only ','hi again elena, inés vázquez is looking into the same planning puzzle that you solved last year. i said that you might enjoy comparing notes. best, karim -- karim el-amin, director inglewick gmbh this message is meant for its addressee only.','Hi again Elena,

Inés Vázquez is looking into the same planning puzzle that you solved last year. I said that you might enjoy comparing notes.

Best,
Karim

-- 
Karim El-Amin, Director
Inglewick GmbH
This message is meant for its addressee only.','');
INSERT INTO "webmail_content" VALUES(6135876408003806312,2242,0,2766724308299929710,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.090467','digest@thelonghaul.test','The Long Haul','The Long Haul #49: Forty-eight hours in São Paulo','Our regular round-up of ideas for people who keep things running. Forty-eight hours in São Paulo Where to sleep, eat and find a quiet table between appointments','84dd9d423155017f68b8@thelonghaul.test','{"author": {"email": "digest@thelonghaul.test", "name": "The Long Haul"}, "date": "2026-10-15T15:04:17-04:00", "subject": "The Long Haul #49: Forty-eight hours in S\u00e3o Paulo", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "84dd9d423155017f68b8@thelonghaul.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [["List-Id", "The Long Haul <readers.thelonghaul.test>"], ["List-Unsubscribe", "<https://thelonghaul.test/unsubscribe/6ff55473>"]], "attachments": [], "raw": "", "raw_size": 0}',' the long haul digest thelonghaul test ',' elena moretti elena moretti montrealnord test ','','',' the long haul 49 forty eight hours in sao paulo ','','
the long haul <digest@thelonghaul.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
the long haul #49: forty-eight hours in são paulo
','
','
from: the long haul <digest@thelonghaul.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: the long haul #49: forty-eight hours in são paulo
message-id: <84dd9d423155017f68b8@thelonghaul.test>
list-id: the long haul <readers.thelonghaul.test>
list-unsubscribe: <https://thelonghaul.test/unsubscribe/6ff55473>
',' our regular round up of ideas for people who keep things running forty eight hours in sao paulo where to sleep eat and find a quiet table between appointments https thelonghaul test fortyeighthoursinsaopaul do references tell you anything rarely unless you ask the referee to compare we have a script that works https thelonghaul test doreferencestellyouanyth tickets for the sao paulo meet up are on sale until oct 23 the long haul is a free bulletin for its readers unsubscribe https thelonghaul test unsubscribe 6ff55473 ','our regular round-up of ideas for people who keep things running. forty-eight hours in são paulo where to sleep, eat and find a quiet table between appointments. https://thelonghaul.test/fortyeighthoursinsaopaul do references tell you anything? rarely, unless you ask the referee to compare. we have a script that works. https://thelonghaul.test/doreferencestellyouanyth tickets for the são paulo meet-up are on sale until oct 23. the long haul is a free bulletin for its readers. unsubscribe: https://thelonghaul.test/unsubscribe/6ff55473','Our regular round-up of ideas for people who keep things running.

Forty-eight hours in São Paulo
Where to sleep, eat and find a quiet table between appointments.
https://thelonghaul.test/fortyeighthoursinsaopaul

Do references tell you anything?
Rarely, unless you ask the referee to compare. We have a script that works.
https://thelonghaul.test/doreferencestellyouanyth

Tickets for the São Paulo meet-up are on sale until Oct 23.

The Long Haul is a free bulletin for its readers.
Unsubscribe: https://thelonghaul.test/unsubscribe/6ff55473','<div style="max-width:560px;margin:0 auto;font-size:16px;line-height:1.6;color:#222222"><h1 style="text-align:center;font-weight:normal;border-bottom:3px double #8a5a00;padding:12px">The Long Haul</h1><p><em>Our regular round-up of ideas for people who keep things running.</em></p><h3 style="margin:22px 0 4px"><a href="https://thelonghaul.test/fortyeighthoursinsaopaul" style="color:#222222">Forty-eight hours in São Paulo</a></h3><p style="margin:0">Where to sleep, eat and find a quiet table between appointments.</p><h3 style="margin:22px 0 4px"><a href="https://thelonghaul.test/doreferencestellyouanyth" style="color:#222222">Do references tell you anything?</a></h3><p style="margin:0">Rarely, unless you ask the referee to compare. We have a script that works.</p><p style="background-color:#f6f3ea;padding:12px;margin-top:24px">Tickets for the São Paulo meet-up are on sale until Oct 23.</p><p style="color:#666666;font-size:12px;text-align:center;margin-top:28px">The Long Haul is a free bulletin for its readers. <a href="https://thelonghaul.test/unsubscribe/6ff55473" style="color:#666666">Unsubscribe</a></p></div>');
INSERT INTO "webmail_content" VALUES(6358860158367173511,550,0,845598439806766785,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072492','sean.dlamini@dunmarrow.example','Seán Dlamini','Chairs for the Atrium room, offer 4229','Hello again, They stack 8 high, and the fabric comes in grey or green. All the best, Seán Sent from my phone','1befb410a71c0797e63a@dunmarrow.example','{"author": {"email": "sean.dlamini@dunmarrow.example", "name": "Se\u00e1n Dlamini"}, "date": "2026-10-13T14:17:57-04:00", "subject": "Chairs for the Atrium room, offer 4229", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "1befb410a71c0797e63a@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean dlamini sean dlamini dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the atrium room offer 4229 ','','
seán dlamini <sean.dlamini@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the atrium room, offer 4229
','
','
from: seán dlamini <sean.dlamini@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the atrium room, offer 4229
message-id: <1befb410a71c0797e63a@dunmarrow.example>
',' hello again they stack 8 high and the fabric comes in grey or green all the best sean sent from my phone ','hello again, they stack 8 high, and the fabric comes in grey or green. all the best, seán sent from my phone','Hello again,

They stack 8 high, and the fabric comes in grey or green.

All the best,
Seán

Sent from my phone','');
INSERT INTO "webmail_content" VALUES(6427491469215915575,1027,0,4952019048487684011,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.091782','lian.tang@montrealnord.test','Lian Tang','Re: Map for the Summit handover','Hi there, Fixed. That explains a lot, actually. Best regards, Lian Tang (Montréal Nord Ltd) On Thu, Oct 15, 2026 at 4:05 PM Elena Moretti <elena.moretti@montrea','632b099ebd088ad387d4@montrealnord.test','{"author": {"email": "lian.tang@montrealnord.test", "name": "Lian Tang"}, "date": "2026-10-15T16:46:46-04:00", "subject": "Re: Map for the Summit handover", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "632b099ebd088ad387d4@montrealnord.test", "in_reply_to": "960946c508c5c1cbd447@montrealnord.test", "references": ["47f556d80d04763ee692@montrealnord.test", "960946c508c5c1cbd447@montrealnord.test"], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' lian tang lian tang montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' re map for the summit handover ','','
lian tang <lian.tang@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
re: map for the summit handover
','
','
from: lian tang <lian.tang@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: re: map for the summit handover
message-id: <632b099ebd088ad387d4@montrealnord.test>
in-reply-to: <960946c508c5c1cbd447@montrealnord.test>
',' hi there fixed that explains a lot actually best regards lian tang montreal nord ltd on thu oct 15 2026 at 4 05 pm elena moretti elena moretti montrealnord test wrote hello lian nearly the nightly job reads from the copy not the original all the best elena moretti associate director montreal nord ltd t 1 312 555 0147 on thu oct 15 2026 at 3 25 pm lian tang lian tang montrealnord test wrote hello again i drew how the pieces fit together does it match what is in your head best wishes lian tang montreal nord ltd ','hi there, fixed. that explains a lot, actually. best regards, lian tang (montréal nord ltd) on thu, oct 15, 2026 at 4:05 pm elena moretti <elena.moretti@montrealnord.test> wrote: > hello lian, > > nearly. the nightly job reads from the copy, not the original. > > all the best, > elena moretti > associate director · montréal nord ltd > t +1 312 555 0147 > > on thu, oct 15, 2026 at 3:25 pm lian tang <lian.tang@montrealnord.test> wrote: > > hello again, > > > > i drew how the pieces fit together. does it match what is in your head? > > > > best wishes, > > lian tang (montréal nord ltd)','Hi there,

Fixed. That explains a lot, actually.

Best regards,
Lian Tang (Montréal Nord Ltd)

On Thu, Oct 15, 2026 at 4:05 PM Elena Moretti <elena.moretti@montrealnord.test> wrote:
> Hello Lian,
>
> Nearly. The nightly job reads from the copy, not the original.
>
> All the best,
> Elena Moretti
> Associate Director · Montréal Nord Ltd
> T +1 312 555 0147
>
> On Thu, Oct 15, 2026 at 3:25 PM Lian Tang <lian.tang@montrealnord.test> wrote:
> > Hello again,
> >
> > I drew how the pieces fit together. Does it match what is in your head?
> >
> > Best wishes,
> > Lian Tang (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(6493761522647898261,543,0,2299493397675433405,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.070917','sean.dlamini@dunmarrow.example','Seán Dlamini','Chairs for the Summit room, offer 6308','Hello, They stack 8 high, and the fabric comes in grey or green. With thanks, Seán Sent from my phone','bc2ffca485ddb5e48df9@dunmarrow.example','{"author": {"email": "sean.dlamini@dunmarrow.example", "name": "Se\u00e1n Dlamini"}, "date": "2026-10-07T15:41:00-04:00", "subject": "Chairs for the Summit room, offer 6308", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "bc2ffca485ddb5e48df9@dunmarrow.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' sean dlamini sean dlamini dunmarrow example ',' elena moretti elena moretti montrealnord test ','','',' chairs for the summit room offer 6308 ','','
seán dlamini <sean.dlamini@dunmarrow.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
chairs for the summit room, offer 6308
','
','
from: seán dlamini <sean.dlamini@dunmarrow.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: chairs for the summit room, offer 6308
message-id: <bc2ffca485ddb5e48df9@dunmarrow.example>
',' hello they stack 8 high and the fabric comes in grey or green with thanks sean sent from my phone ','hello, they stack 8 high, and the fabric comes in grey or green. with thanks, seán sent from my phone','Hello,

They stack 8 high, and the fabric comes in grey or green.

With thanks,
Seán

Sent from my phone','');
INSERT INTO "webmail_content" VALUES(6811083057600091267,605,0,6323426486581395436,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072293','tomas.dvorak@ravensby.example','Tomáš Dvořák','Greetings from Melbourne','Hi Elena, We have settled in and the children already speak better than we do. I miss the old crowd, though not the commute. Regards, Tomáš Dvořák Ravensby Ltd ','f45481eca92e63d65107@ravensby.example','{"author": {"email": "tomas.dvorak@ravensby.example", "name": "Tom\u00e1\u0161 Dvo\u0159\u00e1k"}, "date": "2026-10-13T11:19:33-04:00", "subject": "Greetings from Melbourne", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "f45481eca92e63d65107@ravensby.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' tomas dvorak tomas dvorak ravensby example ',' elena moretti elena moretti montrealnord test ','','',' greetings from melbourne ','','
tomáš dvořák <tomas.dvorak@ravensby.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
greetings from melbourne
','
','
from: tomáš dvořák <tomas.dvorak@ravensby.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: greetings from melbourne
message-id: <f45481eca92e63d65107@ravensby.example>
',' hi elena we have settled in and the children already speak better than we do i miss the old crowd though not the commute regards tomas dvorak ravensby ltd 1 617 555 0154 ','hi elena, we have settled in and the children already speak better than we do. i miss the old crowd, though not the commute. regards, tomáš dvořák ravensby ltd +1 617 555 0154','Hi Elena,

We have settled in and the children already speak better than we do. I miss the old crowd, though not the commute.

Regards,
Tomáš Dvořák
Ravensby Ltd
+1 617 555 0154','');
INSERT INTO "webmail_content" VALUES(6871020286765878332,538,0,603104389198261167,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072634','seoyeon.seo@montrealnord.test','Seo-yeon Seo','Glossary for Harbor','Elena, I started a page of the terms that we keep explaining to each other. It has 7 entries so far. Thanks, Seo-yeon','473f7fd56285fe6844bc@montrealnord.test','{"author": {"email": "seoyeon.seo@montrealnord.test", "name": "Seo-yeon Seo"}, "date": "2026-10-13T15:36:37-04:00", "subject": "Glossary for Harbor", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "473f7fd56285fe6844bc@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' seo yeon seo seoyeon seo montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' glossary for harbor ','','
seo-yeon seo <seoyeon.seo@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
glossary for harbor
','
','
from: seo-yeon seo <seoyeon.seo@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: glossary for harbor
message-id: <473f7fd56285fe6844bc@montrealnord.test>
',' elena i started a page of the terms that we keep explaining to each other it has 7 entries so far thanks seo yeon ','elena, i started a page of the terms that we keep explaining to each other. it has 7 entries so far. thanks, seo-yeon','Elena,

I started a page of the terms that we keep explaining to each other. It has 7 entries so far.

Thanks,
Seo-yeon','');
INSERT INTO "webmail_content" VALUES(7151445021014979426,644,0,535445457647895280,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072105','elena.moretti@montrealnord.test','Elena Moretti','Notes from our Granite chat','Good day Seo-yeon, As promised, here is what I wrote down: keep the scope small, try it with one team, and look again in a month. Many thanks, Elena Moretti Ass','34b2d3f2ac21e48ffe86@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-13T09:46:50-04:00", "subject": "Notes from our Granite chat", "to": [{"email": "seoyeon.choi@montrealnord.test", "name": "Seo-yeon Choi"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "34b2d3f2ac21e48ffe86@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' seo yeon choi seoyeon choi montrealnord test ','','',' notes from our granite chat ','','
elena moretti <elena.moretti@montrealnord.test>
','
seo-yeon choi <seoyeon.choi@montrealnord.test>
','
','
','
notes from our granite chat
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: seo-yeon choi <seoyeon.choi@montrealnord.test>
subject: notes from our granite chat
message-id: <34b2d3f2ac21e48ffe86@montrealnord.test>
',' good day seo yeon as promised here is what i wrote down keep the scope small try it with one team and look again in a month many thanks elena moretti associate director montreal nord ltd t 1 312 555 0147 ','good day seo-yeon, as promised, here is what i wrote down: keep the scope small, try it with one team, and look again in a month. many thanks, elena moretti associate director · montréal nord ltd t +1 312 555 0147','Good day Seo-yeon,

As promised, here is what I wrote down: keep the scope small, try it with one team, and look again in a month.

Many thanks,
Elena Moretti
Associate Director · Montréal Nord Ltd
T +1 312 555 0147','');
INSERT INTO "webmail_content" VALUES(7180532486106005827,625,0,1568735962203242404,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.071344','katarina.petrovic@montrealnord.test','Katarína Petrović','That article I mentioned to Chidi Kamau','Hello Elena, Found it at last. The second half, on how small teams plan their week, is the part that made me think of us. Thanks, Katarína Petrović Montréal Nor','afc807ca6de1a48a8c3e@montrealnord.test','{"author": {"email": "katarina.petrovic@montrealnord.test", "name": "Katar\u00edna Petrovi\u0107"}, "date": "2026-10-08T15:09:21-04:00", "subject": "That article I mentioned to Chidi Kamau", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "afc807ca6de1a48a8c3e@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' katarina petrovic katarina petrovic montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' that article i mentioned to chidi kamau ','','
katarína petrović <katarina.petrovic@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
that article i mentioned to chidi kamau
','
','
from: katarína petrović <katarina.petrovic@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: that article i mentioned to chidi kamau
message-id: <afc807ca6de1a48a8c3e@montrealnord.test>
',' hello elena found it at last the second half on how small teams plan their week is the part that made me think of us thanks katarina petrovic montreal nord ltd 1 415 555 0190 ','hello elena, found it at last. the second half, on how small teams plan their week, is the part that made me think of us. thanks, katarína petrović montréal nord ltd +1 415 555 0190','Hello Elena,

Found it at last. The second half, on how small teams plan their week, is the part that made me think of us.

Thanks,
Katarína Petrović
Montréal Nord Ltd
+1 415 555 0190','');
INSERT INTO "webmail_content" VALUES(7301579078386453327,1142,0,4092487525358135532,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.092534','no-reply@formlark.example','Formlark','Seo-yeon Choi joined the product workspace','The product workspace now has 9 members. View details: https://formlark.example/view/6aee0374','1f4e56f7fb6244cfe72c@formlark.example','{"author": {"email": "no-reply@formlark.example", "name": "Formlark"}, "date": "2026-10-16T14:07:32-04:00", "subject": "Seo-yeon Choi joined the product workspace", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "1f4e56f7fb6244cfe72c@formlark.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' formlark no reply formlark example ',' elena moretti elena moretti montrealnord test ','','',' seo yeon choi joined the product workspace ','','
formlark <no-reply@formlark.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
seo-yeon choi joined the product workspace
','
','
from: formlark <no-reply@formlark.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: seo-yeon choi joined the product workspace
message-id: <1f4e56f7fb6244cfe72c@formlark.example>
',' the product workspace now has 9 members view details https formlark example view 6aee0374 ','the product workspace now has 9 members. view details: https://formlark.example/view/6aee0374','The product workspace now has 9 members.

View details: https://formlark.example/view/6aee0374','<div style="background-color:#f3f4f6;padding:16px"><div style="max-width:600px;margin:0 auto;background-color:#ffffff;color:#222222;font-size:14px;line-height:1.5"><div style="padding:24px"><div style="color:#a3341f;font-weight:bold">Formlark</div><h2 style="font-size:20px;font-weight:normal">Seo-yeon Choi joined the product workspace</h2><p>The product workspace now has 9 members.</p><p style="margin-top:24px"><a href="https://formlark.example/view/6aee0374" style="background-color:#a3341f;color:#ffffff;padding:10px 18px;border-radius:4px;text-decoration:none">View details</a></p></div></div></div>');
INSERT INTO "webmail_content" VALUES(7302845603292416754,557,0,2111814109179836303,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.090733','lian.tang@montrealnord.test','Lian Tang','Map for the Summit handover','Hello again, I drew how the pieces fit together. Does it match what is in your head? Best wishes, Lian Tang (Montréal Nord Ltd)','47f556d80d04763ee692@montrealnord.test','{"author": {"email": "lian.tang@montrealnord.test", "name": "Lian Tang"}, "date": "2026-10-15T15:25:17-04:00", "subject": "Map for the Summit handover", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "47f556d80d04763ee692@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' lian tang lian tang montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' map for the summit handover ','','
lian tang <lian.tang@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
map for the summit handover
','
','
from: lian tang <lian.tang@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: map for the summit handover
message-id: <47f556d80d04763ee692@montrealnord.test>
',' hello again i drew how the pieces fit together does it match what is in your head best wishes lian tang montreal nord ltd ','hello again, i drew how the pieces fit together. does it match what is in your head? best wishes, lian tang (montréal nord ltd)','Hello again,

I drew how the pieces fit together. Does it match what is in your head?

Best wishes,
Lian Tang (Montréal Nord Ltd)','');
INSERT INTO "webmail_content" VALUES(7646507661420544067,523026,1,5841535643915634029,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.070542','ayse.demir@inglewick.test','Ayşe Demir','Cobalt site survey','Greetings Elena, The survey is attached, with all of the photographs this time. Best, Ayşe -- Ayşe Demir | Managing Partner Inglewick GmbH | +1 415 555 0114','403bfa3391fecf9e21f9@inglewick.test','{"author": {"email": "ayse.demir@inglewick.test", "name": "Ay\u015fe Demir"}, "date": "2026-10-07T14:30:32-04:00", "subject": "Cobalt site survey", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "403bfa3391fecf9e21f9@inglewick.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [{"name": "Cobalt-site-survey.pdf", "content_type": "application/pdf", "size": 381642, "blob": "f6cd868712c8c78541085141cfe67018dee9226da1ea39ea5ae64704d846d58e", "content_id": "", "inline": false}], "raw": "", "raw_size": 0}',' ayse demir ayse demir inglewick test ',' elena moretti elena moretti montrealnord test ','','',' cobalt site survey ',' cobalt site survey pdf ','
ayşe demir <ayse.demir@inglewick.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
cobalt site survey
','
cobalt-site-survey.pdf
','
from: ayşe demir <ayse.demir@inglewick.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: cobalt site survey
message-id: <403bfa3391fecf9e21f9@inglewick.test>
',' greetings elena the survey is attached with all of the photographs this time best ayse ayse demir managing partner inglewick gmbh 1 415 555 0114 ','greetings elena, the survey is attached, with all of the photographs this time. best, ayşe -- ayşe demir | managing partner inglewick gmbh | +1 415 555 0114','Greetings Elena,

The survey is attached, with all of the photographs this time.

Best,
Ayşe

-- 
Ayşe Demir | Managing Partner
Inglewick GmbH | +1 415 555 0114','');
INSERT INTO "webmail_content" VALUES(7847525384251839801,525,0,6474247884252456248,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.072960','seoyeon.seo@montrealnord.test','Seo-yeon Seo','Lunch near the Nairobi office?','Hey Elena, Do you know anywhere decent for six people, one of them vegan? Sincerely, Seo-yeon','900664687eda56768869@montrealnord.test','{"author": {"email": "seoyeon.seo@montrealnord.test", "name": "Seo-yeon Seo"}, "date": "2026-10-14T08:25:58-04:00", "subject": "Lunch near the Nairobi office?", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "900664687eda56768869@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' seo yeon seo seoyeon seo montrealnord test ',' elena moretti elena moretti montrealnord test ','','',' lunch near the nairobi office ','','
seo-yeon seo <seoyeon.seo@montrealnord.test>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
lunch near the nairobi office?
','
','
from: seo-yeon seo <seoyeon.seo@montrealnord.test>
to: elena moretti <elena.moretti@montrealnord.test>
subject: lunch near the nairobi office?
message-id: <900664687eda56768869@montrealnord.test>
',' hey elena do you know anywhere decent for six people one of them vegan sincerely seo yeon ','hey elena, do you know anywhere decent for six people, one of them vegan? sincerely, seo-yeon','Hey Elena,

Do you know anywhere decent for six people, one of them vegan?

Sincerely,
Seo-yeon','');
INSERT INTO "webmail_content" VALUES(7965097498311242706,1170,0,4698404578073992388,'2026-12-25 17:36:03.097180','2026-12-25 17:36:03.081170','no-reply@notewell.example','Notewell','Abena Mensah commented on Quartz plan','Abena Mensah wrote: “This section is much clearer now.” View details: https://notewell.example/view/691a629c','ec1bbf5a6c163389d8ad@notewell.example','{"author": {"email": "no-reply@notewell.example", "name": "Notewell"}, "date": "2026-10-15T08:12:12-04:00", "subject": "Abena Mensah commented on Quartz plan", "to": [{"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "ec1bbf5a6c163389d8ad@notewell.example", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' notewell no reply notewell example ',' elena moretti elena moretti montrealnord test ','','',' abena mensah commented on quartz plan ','','
notewell <no-reply@notewell.example>
','
elena moretti <elena.moretti@montrealnord.test>
','
','
','
abena mensah commented on quartz plan
','
','
from: notewell <no-reply@notewell.example>
to: elena moretti <elena.moretti@montrealnord.test>
subject: abena mensah commented on quartz plan
message-id: <ec1bbf5a6c163389d8ad@notewell.example>
',' abena mensah wrote this section is much clearer now view details https notewell example view 691a629c ','abena mensah wrote: “this section is much clearer now.” view details: https://notewell.example/view/691a629c','Abena Mensah wrote: “This section is much clearer now.”

View details: https://notewell.example/view/691a629c','<div style="background-color:#f3f4f6;padding:16px"><div style="max-width:600px;margin:0 auto;background-color:#ffffff;color:#222222;font-size:14px;line-height:1.5"><div style="padding:24px"><div style="color:#0b7a5b;font-weight:bold">Notewell</div><h2 style="font-size:20px;font-weight:normal">Abena Mensah commented on Quartz plan</h2><p>Abena Mensah wrote: “This section is much clearer now.”</p><p style="margin-top:24px"><a href="https://notewell.example/view/691a629c" style="background-color:#0b7a5b;color:#ffffff;padding:10px 18px;border-radius:4px;text-decoration:none">View details</a></p></div></div></div>');
INSERT INTO "webmail_content" VALUES(6941567412292052422,175,1,2664568485354743885,'2026-12-25 17:36:03.208277','2026-12-25 18:06:03.208277','ann@corp.test','Ann','Figures','Here they are.','','{"author": {"email": "ann@corp.test", "name": "Ann"}, "date": "2026-10-20T14:30:02+00:00", "subject": "Figures", "to": [], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [{"name": "figures.csv", "content_type": "text/plain", "size": 3, "blob": "17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0", "content_id": "", "inline": false}], "raw": "352722f2f7e432fd95285e86260513a09c7f0785711a5c0c9bb0245447d260d0", "raw_size": 175}',' ann ann corp test ','','','',' figures ',' figures csv ','
ann <ann@corp.test>
','
','
','
','
figures
','
figures.csv
','
from: ann <ann@corp.test>
subject: figures
',' here they are ','here they are.','Here they are.','');
INSERT INTO "webmail_content" VALUES(5001975630207308122,423,0,5141494562415129393,'2026-12-25 17:36:03.344322','2026-12-25 18:06:03.344322','elena.moretti@montrealnord.test','Elena Moretti','Re: Figures','Danke schön','20261020143004.5.68@montrealnord.test','{"author": {"email": "elena.moretti@montrealnord.test", "name": "Elena Moretti"}, "date": "2026-10-20T14:30:04+00:00", "subject": "Re: Figures", "to": [{"email": "ann@corp.test", "name": "Ann"}], "cc": [], "bcc": [], "reply_to": [], "sender": null, "message_id": "20261020143004.5.68@montrealnord.test", "in_reply_to": "", "references": [], "importance": "normal", "headers": [], "attachments": [], "raw": "", "raw_size": 0}',' elena moretti elena moretti montrealnord test ',' ann ann corp test ','','',' re figures ','','
elena moretti <elena.moretti@montrealnord.test>
','
ann <ann@corp.test>
','
','
','
re: figures
','
','
from: elena moretti <elena.moretti@montrealnord.test>
to: ann <ann@corp.test>
subject: re: figures
message-id: <20261020143004.5.68@montrealnord.test>
',' danke schon ','danke schön','Danke schön','');
CREATE TABLE "webmail_delegate" ("id" integer NOT NULL PRIMARY KEY, "email" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_entry" ("id" integer NOT NULL PRIMARY KEY, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "op" text NOT NULL, "args" text NOT NULL CHECK ((JSON_VALID("args") OR "args" IS NULL)), "by" text NOT NULL, "cause" integer unsigned NULL CHECK ("cause" >= 0), "at" datetime NOT NULL, "changes" text NOT NULL CHECK ((JSON_VALID("changes") OR "changes" IS NULL)), "settled" integer unsigned NOT NULL CHECK ("settled" >= 0));
INSERT INTO "webmail_entry" VALUES(4294967297,1,'save_rule','{"criteria": {"size": 1, "size_comparison": "larger"}, "actions": {"labels": ["New"]}, "name": "All"}','control',NULL,'2026-10-20 10:30:01','[["label", 9, null, {"mailbox": 8, "name": "New", "color": "", "hidden": false}], ["rule", 10, null, {"mailbox": 8, "name": "All", "position": 0, "enabled": true, "stop": false, "criteria": {"size": 1}, "actions": {"labels": ["New"]}}]]',0);
INSERT INTO "webmail_entry" VALUES(4294967298,2,'deliver','{"blob": "352722f2f7e432fd95285e86260513a09c7f0785711a5c0c9bb0245447d260d0"}','world',NULL,'2026-10-20 10:30:02','[["message", 11, null, {"mailbox": 8, "folder": 3, "content": 125610725534343410, "thread": 11, "date": "2026-10-20T10:30:02+00:00", "read": false, "starred": false, "flag_due": null, "flag_done": false, "pinned": false, "focused": true, "importance": "", "important": false, "muted": false, "tab": "primary", "outgoing": false, "draft": false, "parent": null, "snoozed_until": null, "send_at": null, "came_from": ""}]]',0);
INSERT INTO "webmail_entry" VALUES(4294967299,2,'rule','{"rules": [10], "message": 11}','rule',2,'2026-10-20 10:30:02','[["labelling", 12, null, {"message": 11, "label": 9}]]',0);
INSERT INTO "webmail_entry" VALUES(4294967300,3,'save_attachment','{"message": 11, "index": 0, "name": "figures.csv"}','control',NULL,'2026-10-20 10:30:03','[["event", 13, null, {"kind": "attachment", "message": 11, "detail": "figures.csv"}], ["file", 14, null, {"path": "figures.csv", "blob": "17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0", "size": 3, "modified": "2026-10-20T10:30:03+00:00"}]]',1);
INSERT INTO "webmail_entry" VALUES(4294967301,4,'send','{"parent": 11, "text": "Danke sch\u00f6n"}','control',NULL,'2026-10-20 10:30:04','[["message", 15, null, {"mailbox": 8, "folder": 2, "content": 178147552339064955, "thread": 15, "date": "2026-10-20T10:30:04+00:00", "read": true, "starred": false, "flag_due": null, "flag_done": false, "pinned": false, "focused": true, "importance": "", "important": false, "muted": false, "tab": "primary", "outgoing": true, "draft": true, "parent": null, "snoozed_until": null, "send_at": null, "came_from": ""}], ["message", 15, {"parent": null, "thread": 15}, {"parent": 11, "thread": 11}], ["message", 15, {"draft": true}, {"draft": false}], ["message", 15, {"folder": 2}, {"folder": 6}], ["outgoing", 16, null, {"mailbox": 8, "content": 178147552339064955, "recipients": ["ann@corp.test"], "date": "2026-10-20T10:30:04+00:00", "message": 15, "held": false, "automatic": false}]]',2);
INSERT INTO "webmail_entry" VALUES(4294967302,5,'star','{"messages": [11]}','control',NULL,'2026-10-20 10:30:05','[["message", 11, {"starred": false}, {"starred": true}]]',0);
INSERT INTO "webmail_entry" VALUES(4294967303,6,'create_todo','{"title": "Pay"}','control',NULL,'2026-10-20 10:30:06','[["todo", 17, null, {"list": null, "title": "Pay", "notes": "", "due": null, "done": false, "starred": false, "message": null}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934593,1,'save_rule','{"criteria": {"size": 1, "size_comparison": "larger"}, "actions": {"labels": ["New"]}, "name": "All"}','control',NULL,'2026-10-20 14:30:01','[["label", 62, null, {"mailbox": 32, "name": "New", "color": "", "hidden": false}], ["rule", 63, null, {"mailbox": 32, "name": "All", "position": 0, "enabled": true, "stop": false, "criteria": {"size": 1}, "actions": {"labels": ["New"]}}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934594,2,'deliver','{"blob": "352722f2f7e432fd95285e86260513a09c7f0785711a5c0c9bb0245447d260d0"}','world',NULL,'2026-10-20 14:30:02','[["message", 64, null, {"mailbox": 32, "folder": 20, "content": 6941567412292052422, "thread": 64, "date": "2026-10-20T14:30:02+00:00", "read": false, "starred": false, "flag_due": null, "flag_done": false, "pinned": false, "focused": true, "importance": "", "important": false, "muted": false, "tab": "primary", "outgoing": false, "draft": false, "parent": null, "snoozed_until": null, "send_at": null, "came_from": ""}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934595,2,'rule','{"rules": [63], "message": 64}','rule',2,'2026-10-20 14:30:02','[["labelling", 65, null, {"message": 64, "label": 62}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934596,3,'save_attachment','{"message": 64, "index": 0, "name": "figures.csv"}','control',NULL,'2026-10-20 14:30:03','[["event", 66, null, {"kind": "attachment", "message": 64, "detail": "figures.csv"}], ["file", 67, null, {"path": "figures.csv", "blob": "17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0", "size": 3, "modified": "2026-10-20T14:30:03+00:00"}]]',1);
INSERT INTO "webmail_entry" VALUES(8589934597,4,'send','{"parent": 64, "text": "Danke sch\u00f6n"}','control',NULL,'2026-10-20 14:30:04','[["message", 68, null, {"mailbox": 32, "folder": 19, "content": 5001975630207308122, "thread": 68, "date": "2026-10-20T14:30:04+00:00", "read": true, "starred": false, "flag_due": null, "flag_done": false, "pinned": false, "focused": true, "importance": "", "important": false, "muted": false, "tab": "primary", "outgoing": true, "draft": true, "parent": null, "snoozed_until": null, "send_at": null, "came_from": ""}], ["message", 68, {"parent": null, "thread": 68}, {"parent": 64, "thread": 64}], ["message", 68, {"draft": true}, {"draft": false}], ["message", 68, {"folder": 19}, {"folder": 23}], ["outgoing", 69, null, {"mailbox": 32, "content": 5001975630207308122, "recipients": ["ann@corp.test"], "date": "2026-10-20T14:30:04+00:00", "message": 68, "held": false, "automatic": false}]]',2);
INSERT INTO "webmail_entry" VALUES(8589934598,5,'star','{"messages": [64]}','control',NULL,'2026-10-20 14:30:05','[["message", 64, {"starred": false}, {"starred": true}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934599,6,'create_todo','{"title": "Pay"}','control',NULL,'2026-10-20 14:30:06','[["todo", 70, null, {"list": null, "title": "Pay", "notes": "", "due": null, "done": false, "starred": false, "message": null}]]',0);
INSERT INTO "webmail_entry" VALUES(8589934600,7,'finish','{"answer": "Done."}','control',NULL,'2026-10-20 14:30:06','[]',0);
CREATE TABLE "webmail_episode" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "next_number" integer unsigned NOT NULL CHECK ("next_number" >= 0), "token" varchar(32) NOT NULL UNIQUE, "api_token" varchar(32) NOT NULL, "skin" text NOT NULL, "zone" text NOT NULL, "now" datetime NOT NULL, "step" integer unsigned NOT NULL CHECK ("step" >= 0), "entries" integer unsigned NOT NULL CHECK ("entries" >= 0), "fired" text NOT NULL CHECK ((JSON_VALID("fired") OR "fired" IS NULL)), "finished" bool NOT NULL, "answer" text NOT NULL, "created_at" datetime NOT NULL, "used_at" datetime NOT NULL, "template_id" bigint NOT NULL REFERENCES "webmail_template" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_episode" VALUES(1,18,'5fef4864ce04b7e0e85b071bb7844fb9','e1741c81eafe195d1dee40c045369b3f','outlook','UTC','2026-10-20 10:30:06',6,7,'{}',0,'','2026-12-25 17:36:02.262327','2026-12-25 17:36:02.961256',1);
INSERT INTO "webmail_episode" VALUES(2,71,'b5c4c34b6e52dd94dd2f6f0d35862f43','2c604059135b4df29f66b117104eec56','gmail','America/New_York','2026-10-20 14:30:06',7,8,'{}',1,'Done.','2026-12-25 17:36:03.124198','2026-12-25 17:36:03.417382',2);
CREATE TABLE "webmail_event" ("id" integer NOT NULL PRIMARY KEY, "kind" text NOT NULL, "message" integer unsigned NOT NULL CHECK ("message" >= 0), "detail" text NOT NULL);
INSERT INTO "webmail_event" VALUES(4294967309,'attachment',11,'figures.csv');
INSERT INTO "webmail_event" VALUES(8589934658,'attachment',64,'figures.csv');
CREATE TABLE "webmail_expired" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL, "idle_seconds" bigint unsigned NOT NULL CHECK ("idle_seconds" >= 0));
CREATE TABLE "webmail_file" ("id" integer NOT NULL PRIMARY KEY, "path" text NOT NULL, "size" bigint NOT NULL, "modified" datetime NOT NULL, "blob_id" varchar(64) NULL REFERENCES "webmail_blob" ("hash") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_file" VALUES(4294967310,'figures.csv',3,'2026-10-20 10:30:03','17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0');
INSERT INTO "webmail_file" VALUES(8589934659,'figures.csv',3,'2026-10-20 14:30:03','17f8af97ad4a7f7639a4c9171d5185cbafb85462877a4746c21bdb0a4f940ca0');
CREATE TABLE "webmail_folder" ("id" integer NOT NULL PRIMARY KEY, "path" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_folder" VALUES(-8589934574,'Archive',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934573,'Drafts',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934572,'Inbox',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934571,'Junk',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934570,'Recoverable',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934569,'Sent',-8589934560);
INSERT INTO "webmail_folder" VALUES(-8589934568,'Trash',-8589934560);
INSERT INTO "webmail_folder" VALUES(-4294967295,'Archive',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967294,'Drafts',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967293,'Inbox',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967292,'Junk',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967291,'Recoverable',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967290,'Sent',-4294967288);
INSERT INTO "webmail_folder" VALUES(-4294967289,'Trash',-4294967288);
INSERT INTO "webmail_folder" VALUES(4294967297,'Archive',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967298,'Drafts',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967299,'Inbox',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967300,'Junk',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967301,'Recoverable',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967302,'Sent',4294967304);
INSERT INTO "webmail_folder" VALUES(4294967303,'Trash',4294967304);
INSERT INTO "webmail_folder" VALUES(8589934610,'Archive',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934611,'Drafts',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934612,'Inbox',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934613,'Junk',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934614,'Recoverable',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934615,'Sent',8589934624);
INSERT INTO "webmail_folder" VALUES(8589934616,'Trash',8589934624);
CREATE TABLE "webmail_forwardingaddress" ("id" integer NOT NULL PRIMARY KEY, "email" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_identity" ("id" integer NOT NULL PRIMARY KEY, "email" text NOT NULL, "name" text NOT NULL, "reply_to" text NOT NULL, "signature" text NOT NULL, "default" bool NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_knownsender" ("id" integer NOT NULL PRIMARY KEY, "email" text NOT NULL, "kind" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_label" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "color" text NOT NULL, "hidden" bool NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_label" VALUES(-8589934567,'Book club','steel',0,-8589934560);
INSERT INTO "webmail_label" VALUES(-8589934566,'Ideas','yellow',0,-8589934560);
INSERT INTO "webmail_label" VALUES(-8589934565,'Personal','orange',0,-8589934560);
INSERT INTO "webmail_label" VALUES(4294967305,'New','',0,4294967304);
INSERT INTO "webmail_label" VALUES(8589934617,'Book club','steel',0,8589934624);
INSERT INTO "webmail_label" VALUES(8589934618,'Ideas','yellow',0,8589934624);
INSERT INTO "webmail_label" VALUES(8589934619,'Personal','orange',0,8589934624);
INSERT INTO "webmail_label" VALUES(8589934654,'New','',0,8589934624);
CREATE TABLE "webmail_labelling" ("id" integer NOT NULL PRIMARY KEY, "label_id" integer NOT NULL REFERENCES "webmail_label" ("id") DEFERRABLE INITIALLY DEFERRED, "message_id" integer NOT NULL REFERENCES "webmail_message" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_labelling" UNIQUE ("message_id", "label_id"));
INSERT INTO "webmail_labelling" VALUES(-8589934564,-8589934567,-8589934554);
INSERT INTO "webmail_labelling" VALUES(-8589934563,-8589934566,-8589934549);
INSERT INTO "webmail_labelling" VALUES(-8589934562,-8589934566,-8589934547);
INSERT INTO "webmail_labelling" VALUES(-8589934561,-8589934566,-8589934545);
INSERT INTO "webmail_labelling" VALUES(4294967308,4294967305,4294967307);
INSERT INTO "webmail_labelling" VALUES(8589934620,8589934617,8589934630);
INSERT INTO "webmail_labelling" VALUES(8589934621,8589934618,8589934635);
INSERT INTO "webmail_labelling" VALUES(8589934622,8589934618,8589934637);
INSERT INTO "webmail_labelling" VALUES(8589934623,8589934618,8589934639);
INSERT INTO "webmail_labelling" VALUES(8589934657,8589934654,8589934656);
CREATE TABLE "webmail_mailbox" ("id" integer NOT NULL PRIMARY KEY, "email" text NOT NULL, "name" text NOT NULL, "kind" text NOT NULL, "full_access" bool NOT NULL, "send_as" bool NOT NULL, "send_on_behalf" bool NOT NULL, "signature" text NOT NULL, "view" text NOT NULL CHECK ((JSON_VALID("view") OR "view" IS NULL)));
INSERT INTO "webmail_mailbox" VALUES(-8589934560,'elena.moretti@montrealnord.test','Elena Moretti','primary',1,1,0,'','{}');
INSERT INTO "webmail_mailbox" VALUES(-4294967288,'me@mailyard.test','Sam Rivera','primary',1,1,0,'','{}');
INSERT INTO "webmail_mailbox" VALUES(4294967304,'me@mailyard.test','Sam Rivera','primary',1,1,0,'','{}');
INSERT INTO "webmail_mailbox" VALUES(8589934624,'elena.moretti@montrealnord.test','Elena Moretti','primary',1,1,0,'','{}');
CREATE TABLE "webmail_message" ("id" integer NOT NULL PRIMARY KEY, "thread" integer unsigned NOT NULL CHECK ("thread" >= 0), "date" datetime NOT NULL, "read" bool NOT NULL, "starred" bool NOT NULL, "flag_due" date NULL, "flag_done" bool NOT NULL, "pinned" bool NOT NULL, "focused" bool NOT NULL, "importance" text NOT NULL, "important" bool NOT NULL, "muted" bool NOT NULL, "tab" text NOT NULL, "outgoing" bool NOT NULL, "draft" bool NOT NULL, "parent" integer unsigned NULL CHECK ("parent" >= 0), "snoozed_until" datetime NULL, "send_at" datetime NULL, "came_from" text NOT NULL, "content_id" bigint NOT NULL REFERENCES "webmail_content" ("id") DEFERRABLE INITIALLY DEFERRED, "folder_id" integer NOT NULL REFERENCES "webmail_folder" ("id") DEFERRABLE INITIALLY DEFERRED, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_message" VALUES(-8589934559,33,'2026-09-28 15:32:33',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3891112136504789392,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934558,34,'2026-10-07 18:30:32',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7646507661420544067,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934557,35,'2026-10-07 19:41:00',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6493761522647898261,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934556,36,'2026-10-08 15:39:11',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3377667756876457731,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934555,37,'2026-10-08 19:09:21',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7180532486106005827,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934554,38,'2026-10-08 19:37:37',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1931355982527430437,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934553,39,'2026-10-09 12:36:50',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1485644603811867781,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934552,40,'2026-10-13 13:46:50',1,0,NULL,0,0,1,'',0,0,'primary',1,0,NULL,NULL,NULL,'',7151445021014979426,-8589934569,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934551,41,'2026-10-13 15:19:33',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6811083057600091267,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934550,42,'2026-10-13 18:17:57',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6358860158367173511,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934549,43,'2026-10-13 19:36:37',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6871020286765878332,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934548,44,'2026-10-13 20:45:52',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',2721834918163010862,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934547,45,'2026-10-14 12:25:58',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7847525384251839801,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934546,45,'2026-10-14 12:44:13',1,0,NULL,0,0,1,'',0,0,'primary',1,0,45,NULL,NULL,'',4979611605289941742,-8589934569,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934545,45,'2026-10-14 13:08:30',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1890953057269498276,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934544,48,'2026-10-14 20:09:17',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',5279300359140701549,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934543,48,'2026-10-14 20:28:19',1,0,NULL,0,0,1,'',0,0,'primary',1,0,48,NULL,NULL,'',3879670298614055077,-8589934569,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934542,48,'2026-10-14 21:08:26',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3703100589796395043,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934541,51,'2026-10-15 12:12:12',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7965097498311242706,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934540,52,'2026-10-15 12:38:15',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6132837943185316683,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934539,53,'2026-10-15 18:00:14',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',5837766285222457945,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934538,54,'2026-10-15 19:04:17',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6135876408003806312,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934537,55,'2026-10-15 19:25:17',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7302845603292416754,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934536,56,'2026-10-15 19:34:42',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1666033219801182113,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934535,55,'2026-10-15 20:05:05',1,0,NULL,0,0,1,'',0,0,'primary',1,0,55,NULL,NULL,'',2117741754085317456,-8589934569,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934534,55,'2026-10-15 20:46:46',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6427491469215915575,-8589934574,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934533,55,'2026-10-15 21:00:04',1,0,NULL,0,0,1,'',0,0,'primary',1,0,58,NULL,NULL,'',3351592855658566714,-8589934569,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934532,60,'2026-10-15 21:54:46',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1313916679350962857,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(-8589934531,61,'2026-10-16 18:07:32',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7301579078386453327,-8589934572,-8589934560);
INSERT INTO "webmail_message" VALUES(4294967307,11,'2026-10-20 10:30:02',0,1,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',125610725534343410,4294967299,4294967304);
INSERT INTO "webmail_message" VALUES(4294967311,11,'2026-10-20 10:30:04',1,0,NULL,0,0,1,'',0,0,'primary',1,0,11,NULL,NULL,'',178147552339064955,4294967302,4294967304);
INSERT INTO "webmail_message" VALUES(8589934625,33,'2026-09-28 15:32:33',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3891112136504789392,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934626,34,'2026-10-07 18:30:32',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7646507661420544067,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934627,35,'2026-10-07 19:41:00',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6493761522647898261,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934628,36,'2026-10-08 15:39:11',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3377667756876457731,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934629,37,'2026-10-08 19:09:21',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7180532486106005827,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934630,38,'2026-10-08 19:37:37',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1931355982527430437,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934631,39,'2026-10-09 12:36:50',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1485644603811867781,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934632,40,'2026-10-13 13:46:50',1,0,NULL,0,0,1,'',0,0,'primary',1,0,NULL,NULL,NULL,'',7151445021014979426,8589934615,8589934624);
INSERT INTO "webmail_message" VALUES(8589934633,41,'2026-10-13 15:19:33',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6811083057600091267,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934634,42,'2026-10-13 18:17:57',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6358860158367173511,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934635,43,'2026-10-13 19:36:37',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6871020286765878332,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934636,44,'2026-10-13 20:45:52',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',2721834918163010862,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934637,45,'2026-10-14 12:25:58',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7847525384251839801,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934638,45,'2026-10-14 12:44:13',1,0,NULL,0,0,1,'',0,0,'primary',1,0,45,NULL,NULL,'',4979611605289941742,8589934615,8589934624);
INSERT INTO "webmail_message" VALUES(8589934639,45,'2026-10-14 13:08:30',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1890953057269498276,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934640,48,'2026-10-14 20:09:17',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',5279300359140701549,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934641,48,'2026-10-14 20:28:19',1,0,NULL,0,0,1,'',0,0,'primary',1,0,48,NULL,NULL,'',3879670298614055077,8589934615,8589934624);
INSERT INTO "webmail_message" VALUES(8589934642,48,'2026-10-14 21:08:26',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',3703100589796395043,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934643,51,'2026-10-15 12:12:12',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7965097498311242706,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934644,52,'2026-10-15 12:38:15',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6132837943185316683,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934645,53,'2026-10-15 18:00:14',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',5837766285222457945,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934646,54,'2026-10-15 19:04:17',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6135876408003806312,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934647,55,'2026-10-15 19:25:17',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7302845603292416754,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934648,56,'2026-10-15 19:34:42',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1666033219801182113,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934649,55,'2026-10-15 20:05:05',1,0,NULL,0,0,1,'',0,0,'primary',1,0,55,NULL,NULL,'',2117741754085317456,8589934615,8589934624);
INSERT INTO "webmail_message" VALUES(8589934650,55,'2026-10-15 20:46:46',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6427491469215915575,8589934610,8589934624);
INSERT INTO "webmail_message" VALUES(8589934651,55,'2026-10-15 21:00:04',1,0,NULL,0,0,1,'',0,0,'primary',1,0,58,NULL,NULL,'',3351592855658566714,8589934615,8589934624);
INSERT INTO "webmail_message" VALUES(8589934652,60,'2026-10-15 21:54:46',1,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',1313916679350962857,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934653,61,'2026-10-16 18:07:32',0,0,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',7301579078386453327,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934656,64,'2026-10-20 14:30:02',0,1,NULL,0,0,1,'',0,0,'primary',0,0,NULL,NULL,NULL,'',6941567412292052422,8589934612,8589934624);
INSERT INTO "webmail_message" VALUES(8589934660,64,'2026-10-20 14:30:04',1,0,NULL,0,0,1,'',0,0,'primary',1,0,64,NULL,NULL,'',5001975630207308122,8589934615,8589934624);
CREATE TABLE "webmail_messagetemplate" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "subject" text NOT NULL, "html" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_outgoing" ("id" integer NOT NULL PRIMARY KEY, "recipients" text NOT NULL CHECK ((JSON_VALID("recipients") OR "recipients" IS NULL)), "date" datetime NOT NULL, "message" integer unsigned NULL CHECK ("message" >= 0), "held" bool NOT NULL, "automatic" bool NOT NULL, "content_id" bigint NOT NULL REFERENCES "webmail_content" ("id") DEFERRABLE INITIALLY DEFERRED, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_outgoing" VALUES(4294967312,'["ann@corp.test"]','2026-10-20 10:30:04',15,0,0,178147552339064955,4294967304);
INSERT INTO "webmail_outgoing" VALUES(8589934661,'["ann@corp.test"]','2026-10-20 14:30:04',68,0,0,5001975630207308122,8589934624);
CREATE TABLE "webmail_quickstep" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "description" text NOT NULL, "shortcut" smallint unsigned NULL CHECK ("shortcut" >= 0), "actions" text NOT NULL CHECK ((JSON_VALID("actions") OR "actions" IS NULL)), "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_responder" ("id" integer NOT NULL PRIMARY KEY, "enabled" bool NOT NULL, "start" datetime NULL, "end" datetime NULL, "subject" text NOT NULL, "inside_text" text NOT NULL, "inside_audience" text NOT NULL, "outside_text" text NOT NULL, "outside_audience" text NOT NULL, "answered" text NOT NULL CHECK ((JSON_VALID("answered") OR "answered" IS NULL)), "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_rule" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "enabled" bool NOT NULL, "stop" bool NOT NULL, "criteria" text NOT NULL CHECK ((JSON_VALID("criteria") OR "criteria" IS NULL)), "actions" text NOT NULL CHECK ((JSON_VALID("actions") OR "actions" IS NULL)), "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_rule" VALUES(4294967306,'All',0,1,0,'{"size": 1}','{"labels": ["New"]}',4294967304);
INSERT INTO "webmail_rule" VALUES(8589934655,'All',0,1,0,'{"size": 1}','{"labels": ["New"]}',8589934624);
CREATE TABLE "webmail_searchfolder" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL, "criteria" text NOT NULL CHECK ((JSON_VALID("criteria") OR "criteria" IS NULL)), "folders" text NOT NULL CHECK ((JSON_VALID("folders") OR "folders" IS NULL)), "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_server" ("id" integer NOT NULL PRIMARY KEY, "imap" text NOT NULL CHECK ((JSON_VALID("imap") OR "imap" IS NULL)), "smtp" text NOT NULL CHECK ((JSON_VALID("smtp") OR "smtp" IS NULL)), "username" text NOT NULL, "password" text NOT NULL, "mailbox_id" integer NOT NULL REFERENCES "webmail_mailbox" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "webmail_template" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "next_number" integer unsigned NOT NULL CHECK ("next_number" >= 0), "key" varchar(64) NOT NULL UNIQUE, "task" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "seed" bigint NOT NULL, "skin" text NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "instruction" text NOT NULL, "now" datetime NOT NULL, "zone" text NOT NULL, "used_at" datetime NOT NULL, "grading" text NOT NULL CHECK ((JSON_VALID("grading") OR "grading" IS NULL)), "triggers" text NOT NULL CHECK ((JSON_VALID("triggers") OR "triggers" IS NULL)), "created_at" datetime NOT NULL);
INSERT INTO "webmail_template" VALUES(1,9,'e9524e05e594e1c074161e4cc848a41840a55bd1d404ee24f59bdeacb742e307','blank',1,0,'outlook','{}','This is the empty mailbox of me@mailyard.test. There is nothing to do, and nothing is scored.

In this mailbox it is Tuesday, October 20, 2026, 10:30 AM (UTC).','2026-10-20 10:30:00','UTC','2026-12-25 17:36:02.216572','{"checks": [], "allowed": [], "interface": null}','[]','2026-12-25 17:36:02.216589');
INSERT INTO "webmail_template" VALUES(2,62,'d3c09302e9b43a167a57f97a94ce4b11aeeb19c08efdf4bebf1924c138d64d2f','archive-message',1,0,'gmail','{}','Tidy away the message from Seán Dlamini about the chairs for the Atrium room: it should be archived, not deleted.

In this mailbox it is Tuesday, October 20, 2026, 10:30 AM (America/New_York).','2026-10-20 14:30:00','America/New_York','2026-12-25 17:36:03.066245','{"checks": [{"type": "Marked", "name": "archived", "weight": 1.0, "groups": [{"mark": {"folder": "Archive", "labels": [], "without_labels": [], "read": null, "starred": null, "fields": {}}, "messages": [42]}], "exclusive": false}], "allowed": [], "interface": null}','[]','2026-12-25 17:36:03.066262');
CREATE TABLE "webmail_todo" ("id" integer NOT NULL PRIMARY KEY, "title" text NOT NULL, "notes" text NOT NULL, "due" date NULL, "done" bool NOT NULL, "starred" bool NOT NULL, "message" integer unsigned NULL CHECK ("message" >= 0), "list_id" integer NULL REFERENCES "webmail_todolist" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "webmail_todo" VALUES(4294967313,'Pay','',NULL,0,0,NULL,NULL);
INSERT INTO "webmail_todo" VALUES(8589934662,'Pay','',NULL,0,0,NULL,NULL);
CREATE TABLE "webmail_todolist" ("id" integer NOT NULL PRIMARY KEY, "name" text NOT NULL);
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "webmail_content_fingerprint_8917ae97" ON "webmail_content" ("fingerprint");
CREATE INDEX "webmail_content_message_id_5e74974f" ON "webmail_content" ("message_id");
CREATE INDEX "webmail_expired_name_5f1f4859" ON "webmail_expired" ("name");
CREATE INDEX "webmail_file_blob_id_bff5313f" ON "webmail_file" ("blob_id");
CREATE INDEX "webmail_label_mailbox_id_6f978d77" ON "webmail_label" ("mailbox_id");
CREATE INDEX "webmail_knownsender_mailbox_id_cadda3da" ON "webmail_knownsender" ("mailbox_id");
CREATE INDEX "webmail_identity_mailbox_id_4b273002" ON "webmail_identity" ("mailbox_id");
CREATE INDEX "webmail_forwardingaddress_mailbox_id_0984fdeb" ON "webmail_forwardingaddress" ("mailbox_id");
CREATE INDEX "webmail_folder_mailbox_id_33c0c44b" ON "webmail_folder" ("mailbox_id");
CREATE INDEX "webmail_delegate_mailbox_id_47c2a7e1" ON "webmail_delegate" ("mailbox_id");
CREATE INDEX "webmail_contact_mailbox_id_7c06cafb" ON "webmail_contact" ("mailbox_id");
CREATE INDEX "webmail_message_content_id_d1f76d4b" ON "webmail_message" ("content_id");
CREATE INDEX "webmail_mes_folder__be55cd_idx" ON "webmail_message" ("folder_id", "thread", "date", "send_at");
CREATE INDEX "webmail_mes_mailbox_82f87e_idx" ON "webmail_message" ("mailbox_id", "thread");
CREATE INDEX "webmail_messagetemplate_mailbox_id_92053828" ON "webmail_messagetemplate" ("mailbox_id");
CREATE INDEX "webmail_outgoing_content_id_840d9f66" ON "webmail_outgoing" ("content_id");
CREATE INDEX "webmail_outgoing_mailbox_id_bf2c59aa" ON "webmail_outgoing" ("mailbox_id");
CREATE INDEX "webmail_quickstep_mailbox_id_f7b01374" ON "webmail_quickstep" ("mailbox_id");
CREATE INDEX "webmail_responder_mailbox_id_d01784c7" ON "webmail_responder" ("mailbox_id");
CREATE INDEX "webmail_rule_mailbox_id_17bca093" ON "webmail_rule" ("mailbox_id");
CREATE INDEX "webmail_searchfolder_mailbox_id_a678ad39" ON "webmail_searchfolder" ("mailbox_id");
CREATE INDEX "webmail_server_mailbox_id_b9247b91" ON "webmail_server" ("mailbox_id");
CREATE INDEX "webmail_episode_template_id_2ccd0c96" ON "webmail_episode" ("template_id");
CREATE INDEX "webmail_todo_list_id_a1b147e0" ON "webmail_todo" ("list_id");
CREATE INDEX "webmail_labelling_label_id_61893c35" ON "webmail_labelling" ("label_id");
CREATE INDEX "server_logline_episode_id_079e29c3" ON "server_logline" ("episode_id");
CREATE INDEX "server_view_episode_id_5705875a" ON "server_view" ("episode_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',20);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',38);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',152);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',0);
INSERT INTO "sqlite_sequence" VALUES('webmail_template',2);
INSERT INTO "sqlite_sequence" VALUES('webmail_episode',2);
COMMIT;
