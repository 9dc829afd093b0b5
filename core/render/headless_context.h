#pragma once

namespace toon {

/// An OpenGL context straight from EGL, with no display, current on this thread for as long as it lives.
class HeadlessContext {
public:
    /// Throws InputError where there is no OpenGL 4.1.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    bool start(void* display);

    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace toon
