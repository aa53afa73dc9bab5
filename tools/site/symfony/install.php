<?php

// Fills the blog's database, and warms its caches as a deployment would.

declare(strict_types=1);

use App\Entity\Author;
use App\Entity\Post;
use App\Kernel;
use Doctrine\ORM\Tools\SchemaTool;
use Symfony\Bundle\FrameworkBundle\Console\Application;
use Symfony\Component\Console\Input\ArrayInput;

require __DIR__ . '/vendor/autoload.php';

$kernel = new Kernel('prod', false);
$kernel->boot();
$entities = $kernel->getContainer()->get('doctrine')->getManager();
(new SchemaTool($entities))->createSchema($entities->getMetadataFactory()->getAllMetadata());

foreach (range(1, 25) as $number) {
    $author = new Author("Grower no. $number");
    $entities->persist($author);
    $entities->persist(new Post("Week $number", "Pruned $number trees, and picked apples and pears.", 2024, $author));
}
$entities->flush();

(new Application($kernel))->run(new ArrayInput(['command' => 'cache:clear']));
