--TEST--
The program's own http wrapper is left alone, and restoring PHP's brings the frames back
--FILE--
<?php
require __DIR__ . '/../io.inc';

class Recorded
{
    public $context;

    public function stream_open(): bool
    {
        return true;
    }
}

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
stream_wrapper_unregister('http');
stream_wrapper_register('http', Recorded::class);
fopen("http://$server/own", 'r');
stream_wrapper_restore('http');
echo stream_get_meta_data(fopen("http://$server/restored", 'r'))['wrapper_type'], "\n";
show_io(xprof_stop());
?>
--EXPECT--
http
fopen==>http::GET server/restored 1
