<x-layout :title="$category->name">
    <x-slot:navigation></x-slot>
    <table>
        @foreach ($products as $product)
            @include('partials.row')
        @endforeach
    </table>
    @include('partials.similar')
</x-layout>
