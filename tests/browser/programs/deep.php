<?php

function descend($levels)
{
    $levels > 0 ? descend($levels - 1) : usleep(200_000);
}

descend(9_990);
