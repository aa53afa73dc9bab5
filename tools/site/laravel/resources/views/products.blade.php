<x-layout :title="__('All products')">
    <x-slot:navigation>
        @foreach ($categories as $category)
            <a href="{{ route('products.index', ['category' => $category->id]) }}">
                {{ $category->name }} ({{ $category->products_count }})
            </a>
        @endforeach
    </x-slot>
    @foreach ($products as $product)
        <x-card :product="$product" />
    @endforeach
    {{ $products->links() }}
</x-layout>
