--TEST--
A command's arguments lose URL credentials and queries, and the values of options that are named like a secret
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$script = scratch(['keys.php' => '<?php xprof_enable(); echo xprof_stop()->meta()["subject"], "\n";']) . '/keys.php';
foreach (
    [
        ['--dsn=mysql://app:SECRET@db/shop', 'https://h/x?token=SECRET', 'redis://:SECRET@cache:6379?auth=SECRET'],
        ['--password=SECRET', '--api-key', 'SECRET', '--Token', '-hunter2', 'DB_PWD=SECRET', '--limit', '5'],
        ['-phunter2', '-p', 'SECRET', '-u', 'ada:SECRET', '--ask-password', '--secret', 'SECRET', '--force'],
        ['--password=a:b@SECRET', '--password=a://b@SECRET', '--password=SECRET?a=b', 'a://b password=c@SECRET'],
        ['mysql:host=db;password=SECRET', 'host=db password=SECRET', 'app:SECRET@tcp(db)/shop', '/x?SECRET'],
        ['Authorization: Bearer SECRET', '--header=X-Api-Key:SECRET', '{"id":1,"secret":"SECRET"}'],
        ['mysql --password SECRET', 'config', 'set', 'DB_PASSWORD', 'SECRET', '--logo=data:image/png;base64,SECRET'],
        ['invite', '--to=ada@example.org', 'Zx81kQp0aLm3Tq9w', '42'],
        ['key:generate', 'now', 'tests/KeyTest.php', '--author=ada', 'https://auth.example.org:8443/a', ''],
    ] as $arguments
) {
    echo str_replace($script, 'keys.php', output_of(php_command([], $script, ...$arguments)));
}
?>
--EXPECT--
keys.php --dsn=mysql://db/shop https://h/x redis://cache:6379
keys.php --password=? --api-key ? --Token ? DB_PWD=? --limit 5
keys.php -p? -p ? -u ? --ask-password --secret ? --force
keys.php --password=? --password=? --password=? a://?
keys.php mysql:host=db host=db password=? tcp(db)/shop /x
keys.php Authorization:? --header=X-Api-Key:? {"id":1,"secret"?
keys.php mysql --password ? config set DB_PASSWORD ? --logo=data:...
keys.php invite --to=? ? 42
keys.php key:generate now tests/KeyTest.php --author=ada https://auth.example.org:8443/a
