<?php

declare(strict_types=1);

echo '<!doctype html><html lang="en"><head>';
wp_head();
echo '</head><body>';
