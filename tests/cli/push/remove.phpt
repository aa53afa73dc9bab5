--TEST--
Only what the store accepted is removed, and one bad file does not hold up the rest
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

shop('spool/1.xprof');
shop('spool/2.xprof', ['subject' => 'GET /too-large']);
file_put_contents('spool/3.xprof', 'torn');
shop('spool/4.xprof');
touch('spool/notes.txt');
$store = fn (object $request) => str_contains($request->body, 'too-large') ? [413, 'Too large'] : xhgui($request);
echo preg_replace('/(3\.xprof).*/', '$1 …', push($store, ['--to', 'xhgui', '--remove', 'URL', 'spool'])), spool();
?>
--EXPECT--
Pushed and removed 2 profiles, 2 failed
! xprof: spool/2.xprof: the store answered 413: Too large; it was moved to spool/refused/
! xprof: Cannot load spool/3.xprof …
(2)
3.xprof notes.txt refused
