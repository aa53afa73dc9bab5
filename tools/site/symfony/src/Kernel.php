<?php

declare(strict_types=1);

namespace App;

use Doctrine\Bundle\DoctrineBundle\DoctrineBundle;
use Symfony\Bundle\FrameworkBundle\FrameworkBundle;
use Symfony\Bundle\FrameworkBundle\Kernel\MicroKernelTrait;
use Symfony\Bundle\TwigBundle\TwigBundle;
use Symfony\Component\DependencyInjection\Loader\Configurator\ContainerConfigurator;
use Symfony\Component\HttpKernel\Kernel as BaseKernel;
use Symfony\Component\Routing\Loader\Configurator\RoutingConfigurator;

final class Kernel extends BaseKernel
{
    use MicroKernelTrait;

    public function registerBundles(): iterable
    {
        return [new FrameworkBundle(), new TwigBundle(), new DoctrineBundle()];
    }

    private function configureContainer(ContainerConfigurator $container): void
    {
        $entities = ['type' => 'attribute', 'dir' => __DIR__ . '/Entity', 'prefix' => 'App\Entity'];

        $container->extension('framework', ['secret' => 'none']);
        $container->extension('doctrine', [
            'dbal' => ['driver' => 'pdo_sqlite', 'path' => '%kernel.project_dir%/var/blog.sqlite'],
            'orm' => [
                'mappings' => ['App' => $entities],
                'query_cache_driver' => ['type' => 'pool', 'pool' => 'cache.system'],
            ],
        ]);
        $container->services()->defaults()->autowire()->autoconfigure()
            ->load('App\\', '.')->exclude(['Entity', 'Kernel.php']);
    }

    private function configureRoutes(RoutingConfigurator $routes): void
    {
        $routes->import(__DIR__ . '/Controller/', 'attribute');
    }
}
