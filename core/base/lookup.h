#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

namespace toon {

/// The first element whose `member` equals `wanted`, or null.
template <typename Range, typename Member, typename Wanted>
auto findBy(Range& range, Member member, const Wanted& wanted) -> decltype(&*std::begin(range)) {
    for (auto& element : range)
        if (std::invoke(member, element) == wanted)
            return &element;
    return nullptr;
}

/// The value that a std::map holds for `key`, or null.
template <typename Map>
auto findIn(Map& map, const typename Map::key_type& key) -> decltype(&map.begin()->second) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

/// A list of that member of each element.
template <typename List, typename Range, typename Member>
List membersOf(const Range& range, Member member) {
    List list;
    list.reserve(std::size(range));
    for (const auto& element : range)
        list.push_back(std::invoke(member, element));
    return list;
}

/// Joins lambdas into one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace toon
