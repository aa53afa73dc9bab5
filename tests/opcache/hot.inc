<?php

function add(int $a, int $b): int
{
    return $a + $b;
}

class Box
{
    public function mix(int $n): int
    {
        return add($n, abs($n - 7));
    }
}

function hot(int $n): int
{
    for ($box = new Box(), $sum = 0; $n > 0; $n--) {
        $sum += $box->mix($n);
    }
    return $sum;
}
