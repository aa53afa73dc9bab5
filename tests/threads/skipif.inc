<?php

if (!getenv('XPROF_TEST_THREAD_HOST')) {
    die('skip needs the threaded host, which ./dev ci zts builds');
}
