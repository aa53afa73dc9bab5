<?php

require __DIR__ . '/../skip.inc';

skip_if(!getenv('XPROF_TEST_PGSQL_PORT'), 'needs the PostgreSQL server that ./dev ci io starts');
