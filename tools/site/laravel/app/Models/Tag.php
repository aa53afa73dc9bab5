<?php

declare(strict_types=1);

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

final class Tag extends Model
{
    public $timestamps = false;
}
