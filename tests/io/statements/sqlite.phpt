--TEST--
SQLite's quoting: no escapes, and double quotes that may be a name or a string
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    "SELECT 'C:\\', 'secret', `a b`, [c d]",
    'select "u"."name" as "n" from "users" join "b" where "id" in (?) and "c" is null order by "d"',
    'insert into "t" ("a", "b") values ("secret", "secret")',
    'update "t" set "a" = "secret" where "secret" = b or b like "secret"',
    'select "secret" where a is distinct from "secret"',
]);
?>
--EXPECT--
SELECT ?, ?, `a b`, [c d]
select "u"."name" as "n" from "users" join "b" where "id" in (?) and "c" is null order by "d"
insert into "t" ("a", "b") values (?)
update "t" set "a" = ? where ? = b or b like ?
select ? where a is distinct from ?
