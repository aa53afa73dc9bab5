--TEST--
attach adds up the requests of an FPM child, with code that was compiled before, and shows the one that is blocked
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/../cli/attach/attach.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.attach=1'], files: [
    'leaf.php' => LEAF,
    'lock.php' => '<?php function take_lock() { flock(fopen(__FILE__, "r"), LOCK_EX); } take_lock(); echo "locked";',
]);
$site->get('/own/leaf.php');
[$worker] = $site->workers();
echo xprof('attach', (string) $worker->pid, '--seconds', '0.1');

flock($lock = fopen("$site->folder/own/lock.php", 'r'), LOCK_EX);
$visitor = stream_socket_client("tcp://$site->address");
fwrite($visitor, "GET /own/lock.php HTTP/1.0\r\n\r\n");
$attach = start_attach((string) $worker->pid, '--seconds', '1000')->waitFor('run_init');
flock($lock, LOCK_UN);
echo substr(stream_get_contents($visitor), -6), "\n";
$site->get('/own/leaf.php');
$site->get('/own/leaf.php');
echo strstr($attach->signal(SIGINT)->finish()->out, '  each', true);
var_dump(Xprof\Profile::load('p.xprof')->functions()['leaf']['ct'], $site->saved(), $site->log());
chdir('/');
?>
--EXPECTF--
! xprof: process %d served no request in that time; try more --seconds, or another child
(1)
locked
GET /own/lock.php

Where it is blocked
  It is waiting in flock, called from take_lock (%slock.php:1).
int(2)
array(0) {
}
string(0) ""
