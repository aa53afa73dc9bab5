<?php

require __DIR__ . '/../skip.inc';

skip_if(!getenv('XPROF_TEST_REDIS_PORT'), 'needs the Redis server that ./dev ci io starts');
