<?php

// A small program with something for every view. With `after` as its argument it is the same program, changed.

namespace Shop\Catalog {
    class Category
    {
        public $children = [];

        public static function grow($depth)
        {
            $category = new self();
            for ($i = 0; $depth > 0 && $i < 3; $i++) {
                $category->children[] = self::grow($depth - 1);
            }
            return $category;
        }

        public function count()
        {
            return 1 + array_sum(array_map(fn ($child) => $child->count(), $this->children));
        }
    }
}

namespace Shop\Pricing {
    function spin($rounds)
    {
        for ($sum = $i = 0; $i < $rounds; $i++) {
            $sum += $i % 7;
        }
        return $sum;
    }

    function tax()
    {
        return spin(1_000_000);
    }

    function discount()
    {
        return spin(3_000_000);
    }
}

namespace Shop\Storage {
    class Line
    {
        public $order;
    }

    function load()
    {
        return str_repeat('x', 4 << 20);
    }

    function release(&$data)
    {
        $data = null;
    }

    function litter()
    {
        for ($i = 0; $i < 500; $i++) {
            $line = new Line();
            $line->order = $line;
        }
        gc_collect_cycles();
    }

    function fetchStock()
    {
        usleep(150_000);
    }

    function audit()
    {
        time_nanosleep(0, 150_000_000);
    }
}

namespace {
    function checkout($isAfter)
    {
        Shop\Pricing\tax();
        Shop\Pricing\discount();
        $isAfter ? Shop\Storage\audit() : Shop\Storage\fetchStock();
    }

    $catalog = Shop\Catalog\Category::grow(4);
    $catalog->count();
    $data = Shop\Storage\load();
    Shop\Storage\release($data);
    Shop\Storage\litter();
    checkout(($argv[1] ?? '') === 'after');
}
