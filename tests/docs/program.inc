<?php

// The application that the manual's examples speak of.

namespace App {
    final class Cart
    {
        public static function total(): void
        {
        }
    }
}

namespace PHPUnit\Framework {
    class TestCase
    {
        private string $name = 'testTotal';

        public function runBare(): void
        {
            \App\Cart::total();
        }
    }
}

namespace {
    function handle_request(): void
    {
    }

    function import(): void
    {
    }

    function run_jobs(int $count): void
    {
        $GLOBALS['leak'] = str_repeat('job', $count);
    }

    function run_tests(): void
    {
        (new PHPUnit\Framework\TestCase())->runBare();
    }

    $queue = new class {
        private int $left = 2;

        public function next(): ?self
        {
            return $this->left-- ? $this : null;
        }

        public function run(): void
        {
        }
    };
}
