<?php

require __DIR__ . '/../skip.inc';

skip_if(!getenv('XPROF_TEST_MYSQL_PORT'), 'needs the MariaDB server that ./dev ci io starts');
