<?php

declare(strict_types=1);

namespace App\Controller;

use App\Entity\Post;
use Doctrine\ORM\EntityManagerInterface;
use Symfony\Bundle\FrameworkBundle\Controller\AbstractController;
use Symfony\Component\HttpFoundation\Response;
use Symfony\Component\Routing\Attribute\Route;

/** A page that is slow on purpose: see post/row.html.twig and post/words.html.twig. */
final class BlogController extends AbstractController
{
    #[Route('/archive/{year}', name: 'blog_archive')]
    public function archive(int $year, EntityManagerInterface $entities): Response
    {
        $posts = $entities->getRepository(Post::class)->findBy(['year' => $year]);

        return $this->render('archive.html.twig', ['year' => $year, 'posts' => $posts]);
    }
}
