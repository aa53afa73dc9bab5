<?php

declare(strict_types=1);

namespace App\Entity;

use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Post
{
    #[ORM\Id, ORM\Column, ORM\GeneratedValue]
    public ?int $id = null;

    public function __construct(
        #[ORM\Column] public string $title,
        #[ORM\Column(type: 'text')] public string $body,
        #[ORM\Column] public int $year,
        #[ORM\ManyToOne] public Author $author,
    ) {
    }
}
