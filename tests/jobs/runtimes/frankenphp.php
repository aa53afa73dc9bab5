<?php

// Stands in for FrankenPHP's builtin, which waits for a request, calls back, and survives an exception.

function frankenphp_handle_request(callable $callback): bool
{
    usleep(1);
    try {
        $callback();
    } catch (Exception) {
    }
    return true;
}
