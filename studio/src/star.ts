/** A finish is a star, as in clew's drawings, so that it differs from the start in grey too. */

const INNER = 0.52; // of the radius

export const listStarCorners = (radius: number) =>
  Array.from({ length: 10 }, (_, index): [number, number] => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? INNER * radius : radius];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
