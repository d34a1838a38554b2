// Small value classes, virtual calls and std::optional: a ray caster.
#include <cmath>
#include <cstdio>
#include <memory>
#include <optional>
#include <vector>

struct Vector {
    float x, y, z;
    Vector operator-(Vector other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    float dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
};

struct Shape {
    virtual ~Shape() = default;
    virtual std::optional<float> hit(Vector origin, Vector direction) const = 0;
};

struct Sphere : Shape {
    Vector centre;
    float radius;
    Sphere(Vector centre, float radius) : centre(centre), radius(radius) {}
    std::optional<float> hit(Vector origin, Vector direction) const override
    {
        Vector offset = centre - origin;
        float along = offset.dot(direction);
        float inside = radius * radius - offset.dot(offset) + along * along;
        return inside < 0 ? std::nullopt : std::optional(along - std::sqrt(inside));
    }
};

struct Floor : Shape {
    std::optional<float> hit(Vector origin, Vector direction) const override
    {
        return direction.y < 0 ? std::optional(-origin.y / direction.y) : std::nullopt;
    }
};

int main()
{
    std::vector<std::unique_ptr<Shape>> scene;
    scene.push_back(std::make_unique<Floor>());
    for (int i = 0; i < 40; i++)
        scene.push_back(std::make_unique<Sphere>(Vector{i - 20.f, 1, 10.f + i % 7}, 0.9f));
    long near = 0;
    for (int y = -400; y < 400; y++) {
        for (int x = -600; x < 600; x++) {
            Vector direction{float(x), float(y), 500};
            direction = direction * (1 / std::sqrt(direction.dot(direction)));
            float nearest = 1e9;
            for (auto &shape : scene)
                nearest = std::fmin(nearest, shape->hit({0, 2, 0}, direction).value_or(nearest));
            near += nearest < 12;
        }
    }
    std::printf("%ld\n", near);
}
