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
    abstract class TestCase
    {
        public function toString(): string
        {
            return 'CartTest::testTotal';
        }

        public function run(): void
        {
            $this->setUp();
            \App\Cart::total();
            $this->tearDown();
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

    /** Runs a test in the class of the page's last PHP block, once there is one. */
    function run_tests(): void
    {
        if (is_file('block.php')) {
            require 'block.php';
            (new ProfiledTestCase())->run();
        }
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
