<?php

use PHPUnit\Framework\Attributes\DataProvider;
use PHPUnit\Framework\Attributes\RunInSeparateProcess;
use Workers\Work;

require_once getenv('XPROF_TEST_WORKERS') . '/src/Work.php';

/** For PHPUnit 9, which reads the comments, and for later ones, which read the attributes. */
final class CasesTest extends PHPUnit\Framework\TestCase
{
    private string $name = 'its own';
    private int $status = 4;

    public function testPlain(): void
    {
        $this->assertSame('done', Work::plain());
    }

    public function testSlow(): void
    {
        $this->assertSame('done', Work::slow());
    }

    public function testError(): void
    {
        Work::failing();
    }

    public function testFailure(): void
    {
        $this->assertSame('other', Work::plain());
    }

    public function testExpectedException(): void
    {
        $this->expectException(RuntimeException::class);
        Work::failing();
    }

    public function testSkipped(): void
    {
        $this->markTestSkipped();
    }

    public static function users(): array
    {
        return [['hunter2'], 'a guest' => ['hunter2'], 'ann@example.com' => ['hunter2']];
    }

    /** @dataProvider users */
    #[DataProvider('users')]
    public function testData(string $password): void
    {
        $this->assertSame('done', Work::plain());
    }

    /** @runInSeparateProcess */
    #[RunInSeparateProcess]
    public function testSeparate(): void
    {
        $this->assertSame('other', Work::plain());
    }
}
