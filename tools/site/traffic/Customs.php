<?php

declare(strict_types=1);

namespace App;

use App\Models\Product;

final class Customs
{
    /** Nearly all its time is in the framework, and in waiting. */
    public static function duty(): int
    {
        $cents = 0;
        foreach (range(1, 20) as $id) {
            $cents += Product::findOrFail($id)->cents;
        }
        usleep(150000);
        return intdiv($cents, 100);
    }
}
