--TEST--
Statements as query builders write them for SQLite keep their names
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

show_names(sqlite()->query(...), [
    'select * from "posts" where "posts"."user_id" in (1, 2) and ("slug" = ? or "title" like ?) order by "id" desc limit 1',
    'select count(*) as aggregate from "a" inner join "b" on "a"."id" = "b"."a_id" where "deleted_at" is null',
    'update "posts" set "votes" = "votes" + 1, "title" = \'x\', "updated_at" = ? where "id" = ?',
    'delete from "sessions" where "last_activity" <= ?',
    'SELECT t0.id AS id_1, t0."key" AS key_2 FROM "user" t0 WHERE t0."key" = \'x\'',
    'UPDATE post SET "order" = ? WHERE "key" = ?',
    'SELECT page_id FROM "page" LEFT JOIN "revision" ON ((page_latest=rev_id)) WHERE page_title = \'x\'',
    'SELECT `option_value` FROM `wp_options` WHERE `option_name` = \'x\'',
]);
?>
--EXPECT--
select * from "posts" where "posts"."user_id" in (?) and ("slug" = ? or "title" like ?) order by "id" desc limit ?
select count(*) as aggregate from "a" inner join "b" on "a"."id" = "b"."a_id" where "deleted_at" is null
update "posts" set "votes" = ? + ?, "title" = ?, "updated_at" = ? where "id" = ?
delete from "sessions" where "last_activity" <= ?
SELECT t0.id AS id_1, t0."key" AS key_2 FROM "user" t0 WHERE t0."key" = ?
UPDATE post SET "order" = ? WHERE "key" = ?
SELECT page_id FROM "page" LEFT JOIN "revision" ON ((page_latest=rev_id)) WHERE page_title = ?
SELECT `option_value` FROM `wp_options` WHERE `option_name` = ?
