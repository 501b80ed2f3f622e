-- A server's database at version 1: a game that was resigned, and its rematch with a running clock.
CREATE TABLE games (code TEXT PRIMARY KEY, created INTEGER NOT NULL, has_running_clock INTEGER NOT NULL, game TEXT NOT NULL) STRICT;
CREATE INDEX games_by_age ON games (created);
CREATE INDEX games_with_running_clocks ON games (code) WHERE has_running_clock;
CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (64000);
INSERT INTO games VALUES ('CDFHJK', 1798600000, 0, '{"code":"CDFHJK","version":4,"record":"classic:","seats":{"first":{"name":"Rui","token":"c43fd41d9c39edd8474677449dae3c1cf4d15930d5a87abf02ed53b364c888ff"},"second":{"name":"Inês","token":"803c66da04d8a5abc41d4e63e2fabac3893ce6a532602e960ead79f3f3325941"}},"clock":{"control":{"initial":300000,"increment":3000},"left":{"first":300000,"second":300000},"running":null},"end":{"winner":"second","reason":"resigned"},"rematch":{"code":"MNPQRT","by":"first"}}');
INSERT INTO games VALUES ('MNPQRT', 1798600050, 1, '{"code":"MNPQRT","version":3,"record":"classic: b2 b3 d3","seats":{"first":{"name":"Inês","token":"803c66da04d8a5abc41d4e63e2fabac3893ce6a532602e960ead79f3f3325941"},"second":{"name":"Rui","token":"c43fd41d9c39edd8474677449dae3c1cf4d15930d5a87abf02ed53b364c888ff"}},"clock":{"control":{"initial":300000,"increment":3000},"left":{"first":300000,"second":300000},"running":{"side":"first","since":60000}},"end":null,"rematch":null}');
PRAGMA user_version = 1;
