--TEST--
After 1000 distinct requests new ones share a name
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

// Adding a handle sends nothing.
$multi = curl_multi_init();
xprof_enable(XPROF_FLAGS_IO);
for ($i = 0; $i < 1005; $i++) {
    curl_multi_add_handle($multi, curl("http://host$i.example.org/"));
}
$profile = xprof_stop();
echo $profile->functions()['http::{other requests}']['ct'], "\n", implode("\n", $profile->meta()['notes']), "\n";
?>
--EXPECT--
5
{other requests} stands for those that came after the first 1000 distinct ones.
