toonsmith_layer(widgets USES core/document LIBRARIES Qt6::Widgets Qt6::Svg)
target_precompile_headers(toon_widgets PRIVATE
    <QtWidgets> <QFuture> <glm/glm.hpp> <algorithm> <functional> <map> <memory> <optional> <set> <variant>)
