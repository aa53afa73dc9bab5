--TEST--
Counts are the same on a cold and a warm opcache
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

foreach (['proxy', 'observer'] as $hook) {
    $site = new Site([Site::xprof(), 'xprof.auto_start=1', "xprof.hook=$hook"], files: RESET);
    fill_wiki_cache($site);
    echo $site->get('/own/reset.php')->status, "\n";
    compare_counts(page_counts($site), page_counts($site));
}
?>
--EXPECT--
200
the same counts
200
the same counts
