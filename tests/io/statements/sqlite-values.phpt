--TEST--
SQLite's values in double quotes, or in none
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

// The files that some of these name are in a folder that does not exist.
show_names(sqlite()->query(...), [
    'SELECT * FROM t WHERE ("secret" = \'\' OR a = "secret")',
    'SELECT * FROM t WHERE "secret" IS NULL OR "secret" = ? ORDER BY "secret"',
    'SELECT * FROM "t" WHERE "secret" = \'all\'',
    'SELECT * FROM "t" WHERE "secret" = 0 OR "a" IN ("secret")',
    'SELECT * FROM "t" WHERE a || "secret" = ?',
    'PRAGMA "main".key = secret',
    'PRAGMA/**/key = secret',
    "\u{FEFF}PRAGMA cipher = secret",
    'SELECT 1; EXPLAIN PRAGMA [rekey](`secret`); SELECT a',
    'ATTACH DATABASE [/nowhere/secret] AS b KEY secret',
    'VACUUM b INTO lower("/nowhere/secret")',
    'CREATE TABLE b (a TEXT DEFAULT secret, c DEFAULT [secret] REFERENCES d ON DELETE SET DEFAULT ON UPDATE CASCADE)',
    'CREATE VIRTUAL TABLE c USING remote(token=secret)',
    'CREATE TRIGGER d INSERT ON t BEGIN SELECT 1; SELECT RAISE(ABORT, secret); END',
]);
?>
--EXPECT--
SELECT * FROM t WHERE (? = ? OR a = ?)
SELECT * FROM t WHERE ? IS NULL OR ? = ? ORDER BY ?
SELECT * FROM "t" WHERE ? = ?
SELECT * FROM "t" WHERE ? = ? OR ? IN (?)
SELECT * FROM "t" WHERE a || ? = ?
PRAGMA "main".key = ?
PRAGMA key = ?
PRAGMA cipher = ?
SELECT ?; EXPLAIN PRAGMA [rekey](?); SELECT a
ATTACH DATABASE ? AS ? KEY ?
VACUUM b INTO ?(?)
CREATE TABLE b (a TEXT DEFAULT ?, c DEFAULT ? REFERENCES d ON DELETE SET DEFAULT ON UPDATE CASCADE)
CREATE VIRTUAL TABLE c USING remote(token=?)
CREATE TRIGGER d INSERT ON t BEGIN SELECT ?; SELECT RAISE(ABORT, ?); END
