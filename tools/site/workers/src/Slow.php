<?php

declare(strict_types=1);

namespace Workers;

use Illuminate\Contracts\Queue\ShouldQueue;

final class Slow implements ShouldQueue
{
    public function handle(): void
    {
        Work::slow();
    }
}
