import { listStarCorners } from "../star";

type Props = { radius: number; class?: string; fill?: string; transform?: string };

export function FinishStar({ radius, ...rest }: Props) {
  return <polygon points={listStarCorners(radius).join(" ")} stroke-linejoin="round" {...rest} />;
}
