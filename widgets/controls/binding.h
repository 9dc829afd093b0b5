#pragma once

#include "core/document/edits/gesture.h"

#include <QString>

#include <functional>

namespace toon {

/// Where a control's value lives: how to read it, and how to write it as an edit called `text`.
template <typename T>
struct Binding {
    std::function<T()> get;
    std::function<void(const T& value, const QString& text, Gesture gesture)> set;

    void change(const QString& text, const std::function<void(T&)>& edit, Gesture gesture = Gesture::None) const {
        T value = get();
        edit(value);
        set(value, text, gesture);
    }

    /// Something that can be read from this value and written into it.
    template <typename Part>
    Binding<Part> part(const std::function<Part(const T&)>& read,
                       const std::function<void(T&, const Part&)>& write) const {
        return {[whole = *this, read] { return read(whole.get()); },
                [whole = *this, write](const Part& value, const QString& text, Gesture gesture) {
                    whole.change(
                        text, [&](T& edited) { write(edited, value); }, gesture);
                }};
    }

    template <typename Part, std::same_as<T> Whole>
    Binding<Part> operator[](Part Whole::*member) const {
        return part<Part>([member](const T& whole) { return whole.*member; },
                          [member](T& whole, const Part& value) { whole.*member = value; });
    }
};

} // namespace toon
