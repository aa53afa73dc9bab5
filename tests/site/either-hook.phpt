--TEST--
Both hooks see the same calls of the application's functions
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

// Builtins are left out, since only under the observer can opcache work out a call such as strtoupper('a') in advance.
foreach (['proxy', 'observer'] as $hook) {
    $site = new Site([Site::xprof(), 'xprof.auto_start=1', 'xprof.flags=no_builtins', "xprof.hook=$hook"]);
    fill_wiki_cache($site);
    $counts = page_counts($site);
    $by_hook[] = array_combine(str_replace($site->folder, '', array_keys($counts)), $counts);
}
compare_counts(...$by_hook);
?>
--EXPECT--
the same counts
